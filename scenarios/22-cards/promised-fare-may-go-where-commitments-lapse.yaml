title: Where commitments lapse the fare of a promised shipment may be spent, but the promise binds while it can be kept
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11}
  rulings: {breaking-a-commitment: lapses}
  deal:
    hands: {harkonnen: [truthtrance]}
steps:
  - until: {prompt: bid, faction: emperor}
  - harkonnen truthtrance: {ask: emperor, whether: {will-ship-to: polar-sink}}
  - emperor answer: yes
branches:
  the fare is kept:
    - emperor bid: 8
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
      refused: card.truthtrance.binding
    - emperor done:
      refused: card.truthtrance.binding
  the fare is spent:
    - emperor bid: 9
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - expect:
        public: {board.arrakeen.emperor: 1}
