title: A Sardaukar costs as much to ship as any other token
cites:
  - shipment.cost: rulebook p9
start:
  game: advanced
  factions: {emperor: 8, atreides: 11}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {regular: 1, elite: 2}, to: basin}
  - expect:
      public: {board.basin.emperor: {regular: 1, elite: 2}}
      emperor: {spice: 4, reserves: {regular: 14, elite: 3}}
