title: One group gathers from three sectors, to leave or to meet in one of them
cites:
  - movement.gather-sectors
  - movement.within-territory
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11}
steps:
  - until: forces
  - fremen place: {false-wall-west@16: 3, false-wall-west@17: 2, false-wall-west@18: 5}
  - until: {phase: shipment, faction: fremen}
branches:
  two territories away:
    - fremen move: {from: {false-wall-west@16: 3, false-wall-west@17: 2, false-wall-west@18: 5}, to: habbanya-sietch}
    - expect:
        public: {board.habbanya-sietch.fremen: 10, board.false-wall-west.fremen: 0}
  into a sector of their own territory:
    - fremen move: {from: {false-wall-west@16: 3, false-wall-west@18: 4}, to: false-wall-west@17}
    - expect:
        public: {board.false-wall-west@17.fremen: 9, board.false-wall-west@18.fremen: 1}
