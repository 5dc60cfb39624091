title: Semuta Drug takes a Truthtrance or a Tleilaxu Ghola, and the answer or the revival stands
cites:
  - semuta-drug.take
  - semuta-drug.effect-stands
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  deal:
    hands: {emperor: [kulon], harkonnen: [truthtrance, tleilaxu-ghola]}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: semuta-drug, method: silent}
  - emperor bid: 1
branches:
  truthtrance:
    - until: {prompt: revival}
    - harkonnen truthtrance: {ask: emperor, whether: {holds: kulon}}
    - emperor answer: yes
    - emperor semuta-drug: truthtrance
    - expect:
        emperor: {hand: [kulon, truthtrance]}
        public: {truthtrance.answer: yes}
  tleilaxu ghola:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 3, to: carthag}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: carthag, against: harkonnen}
    - emperor plan: {leader: bashar}
    - harkonnen plan: {leader: feyd-rautha, dial: 1}
    - until: mentat
    - harkonnen tleilaxu-ghola: {forces: 1}
    - emperor semuta-drug: tleilaxu-ghola
    - until: {turn: 2, phase: storm}
    - expect:
        emperor: {hand: [kulon, tleilaxu-ghola]}
        harkonnen: {reserves: 11}
