title: A promised Residual Poison lapses when the opponent commits its plan first
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: basic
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
  - harkonnen truthtrance: {ask: emperor, whether: {will-play: residual-poison}}
  - emperor answer: yes
  - emperor plan: {leader: bashar}
    refused: card.truthtrance.binding
  - harkonnen plan: {leader: feyd-rautha}
  - emperor plan: {leader: bashar}
  - expect:
      harkonnen: {dead-leaders: []}
