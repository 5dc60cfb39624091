title: A move names, gathers from and crosses sectors only where its territories give it more than one
cites:
  - movement.end-sector
  - movement.gather-sectors
  - movement.sectors-free
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11}
steps:
  - until: forces
  - fremen place: {false-wall-west@16: 4, false-wall-west@18: 6}
  - until: {phase: shipment, faction: fremen}
branches:
  within sector 16, to a territory of one sector:
    - fremen move: {forces: 4, from: false-wall-west@16, to: the-greater-flat}
      without: [movement.end-sector, movement.gather-sectors, movement.sectors-free]
    - expect:
        public: {board.the-greater-flat.fremen: 4}
  across sector lines, to a territory of four:
    - fremen move: {forces: 4, from: false-wall-west@16, to: wind-pass@14}
      applies: [movement.end-sector, movement.sectors-free]
    - expect:
        public: {board.wind-pass@14.fremen: 4}
  from two sectors:
    - fremen move: {from: {false-wall-west@16: 1, false-wall-west@18: 2}, to: the-greater-flat}
      applies: [movement.gather-sectors]
    - expect:
        public: {board.the-greater-flat.fremen: 3}
  a group is counted by sector or as a whole, not both:
    - fremen move: {forces: 5, from: {false-wall-west@16: 1, false-wall-west@18: 2}, to: the-greater-flat}
      refused: movement.one-group
