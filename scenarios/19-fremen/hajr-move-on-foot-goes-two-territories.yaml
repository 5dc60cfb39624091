title: Fremen without ornithopters walk two territories on each of their two moves
cites:
  - fremen.movement: rulebook p16
start:
  game: [basic, advanced]
  factions: {fremen: 8, guild: 11}
  deal:
    hands: {fremen: [hajr]}
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen move: {forces: 3, from: sietch-tabr, to: hagga-basin@13}
  - fremen hajr
  - fremen move: {forces: 3, from: hagga-basin, to: imperial-basin@10}
  - expect:
      public: {board.imperial-basin.fremen: 3}
