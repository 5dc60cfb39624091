title: Residual Poison cannot be promised once the opponent has committed a leader
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  deal:
    hands: {harkonnen: [truthtrance]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: residual-poison, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - harkonnen plan: {leader: feyd-rautha}
  - harkonnen truthtrance: {ask: emperor, whether: {will-play: residual-poison}}
  - emperor answer: yes
    refused: [card.truthtrance.binding, card.truthtrance]
  - emperor answer: no
