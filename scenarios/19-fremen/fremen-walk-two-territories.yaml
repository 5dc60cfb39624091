title: The Fremen cross two borders on foot and three with ornithopters
cites:
  - fremen.movement: rulebook p16
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: fremen}
branches:
  on foot:
    - fremen move: {forces: 4, from: sietch-tabr, to: polar-sink}
      refused: [fremen.movement, movement.on-foot]
    - fremen move: {forces: 4, from: sietch-tabr, to: the-great-flat}
    - expect:
        public: {board.the-great-flat.fremen: 4, board.sietch-tabr.fremen: 6}
  with Carthag:
    - fremen ship: {forces: 1, to: tsimpo@12}
    - fremen move: {forces: 1, from: tsimpo@12, to: carthag}
    - until: {turn: 2, phase: shipment, faction: fremen}
    - fremen move: {forces: 4, from: sietch-tabr, to: harg-pass@4}
      refused: [fremen.movement, movement.ornithopters]
    - fremen move: {forces: 4, from: sietch-tabr, to: polar-sink}
    - expect:
        public: {board.polar-sink.fremen: 4}
