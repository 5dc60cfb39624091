title: Both cities together give a range of three, and so does a city to the Fremen
cites:
  - movement.ornithopters: rulebook p9
start:
  game: [basic, advanced]
  factions: {atreides: 8, fremen: 11}
branches:
  both cities:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: carthag}
    - atreides move: {forces: 2, from: arrakeen, to: the-great-flat}
      refused: movement.ornithopters
    - atreides move: {forces: 2, from: arrakeen, to: wind-pass@15}
    - expect:
        public: {board.wind-pass.atreides: 2}
  the Fremen:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 1, to: polar-sink}
    - fremen move: {forces: 1, from: polar-sink, to: carthag}
    - until: {turn: 2, phase: shipment, faction: fremen}
    - fremen move: {forces: 2, from: sietch-tabr, to: polar-sink}
    - expect:
        public: {board.polar-sink.fremen: 2, board.sietch-tabr.fremen: 8}
  the Fremen go no further:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 1, to: polar-sink}
    - fremen move: {forces: 1, from: polar-sink, to: carthag}
    - until: {turn: 2, phase: shipment, faction: fremen}
    - fremen move: {forces: 2, from: sietch-tabr, to: false-wall-east@8}
      refused: [movement.ornithopters, fremen.movement]
