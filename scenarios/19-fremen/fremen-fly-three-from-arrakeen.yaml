title: Fremen who hold Arrakeen fly three territories and no more
cites:
  - fremen.movement: rulebook p16
  - movement.ornithopters: rulebook p9
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 4, to: polar-sink}
  - fremen move: {forces: 2, from: polar-sink, to: arrakeen}
  - until: {turn: 2, phase: shipment, faction: fremen}
  - fremen move: {forces: 2, from: arrakeen, to: the-great-flat}
    refused: [fremen.movement, movement.ornithopters]
  - fremen move: {forces: 4, from: sietch-tabr, to: polar-sink}
  - expect:
      public: {board.polar-sink.fremen: 6}
