title: A leader who fought in another territory this turn is left out of the draw
notes: The draw is left open on purpose. It takes the alphabetically first leader, which would be Dr. Yueh.
cites:
  - residual-poison.available
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11, atreides: 14}
  deal:
    hands: {atreides: [cheap-hero]}
    blind: [any]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: residual-poison, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: richese}
  - richese ship: {forces: 1, to: arrakeen}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: habbanya-sietch}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: habbanya-sietch}
  - until: {phase: battle, faction: richese}
  - richese fight: {in: arrakeen, against: atreides}
  - richese plan: {leader: talis-balt}
  - atreides plan: {leader: dr-wellington-yueh}
  - emperor fight: {in: habbanya-sietch, against: atreides}
  - emperor residual-poison
  - expect:
      atreides: {dead-leaders: [duncan-idaho], hand: [cheap-hero]}
