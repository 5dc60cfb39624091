title: Advanced Fremen may land in the storm and lose half, but cannot walk in, out or through
cites:
  - fremen.ship-into-storm: faq-2020 p5
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
steps:
  - until: storm
  - fremen dial: 14
  - emperor dial: 0  # the storm stands in sector 15
  - until: {phase: shipment, faction: fremen}
branches:
  five lose three:
    - fremen ship: {forces: 5, to: the-great-flat}
    - expect:
        public: {board.the-great-flat.fremen: 2}
        fremen: {tanks: 3, reserves: {regular: 2, elite: 3}, spice: 3}
    - fremen move: {forces: 2, from: the-great-flat, to: the-greater-flat}
      refused: [fremen.ship-into-storm, movement.storm, storm.obstruction]
  four lose two:
    - fremen ship: {forces: 4, to: funeral-plain}
    - expect:
        public: {board.funeral-plain.fremen: 2}
        fremen: {tanks: 2}
  a clear sector of the same territory loses none:
    - fremen ship: {forces: 4, to: wind-pass@14}
    - expect:
        public: {board.wind-pass@14.fremen: 4}
        fremen: {tanks: 0}
    - fremen move: {forces: 4, from: wind-pass@14, to: wind-pass@15}
      refused: [fremen.ship-into-storm, movement.storm, storm.obstruction]
    - fremen move: {forces: 4, from: wind-pass@14, to: the-greater-flat}
      refused: [fremen.ship-into-storm, movement.storm, storm.obstruction]
