title: A promised Semuta Drug is played even if its holder lets every window go by
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  deal:
    hands: {emperor: [shield], harkonnen: [truthtrance, kulon]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: semuta-drug, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - harkonnen truthtrance: {ask: emperor, whether: {will-play: semuta-drug}}
  - emperor answer: yes
  - emperor plan: {leader: bashar}
  - harkonnen plan: {leader: feyd-rautha}
  - until: collection
  - expect:
      emperor: {hand: [shield, truthtrance]}
