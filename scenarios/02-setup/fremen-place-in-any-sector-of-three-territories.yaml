title: The Fremen may use every sector of their three territories, and no other territory
cites:
  - setup.stage.forces.fremen
start:
  game: [basic, advanced]
  factions: {fremen: 8, atreides: 11}
steps:
  - until: forces
  - fremen place: {habbanya-sietch: 10}
    refused: setup.stage.forces.fremen
  - fremen place: {sietch-tabr: 9, the-great-flat: 1}
    refused: setup.stage.forces.fremen
  - fremen place: {sietch-tabr: 9, false-wall-east@5: 1}
    refused: setup.stage.forces.fremen
  - fremen place: {sietch-tabr: 9, false-wall-west: 1}  # no sector is named
    refused: [setup.stage.forces.fremen, board.sectors]
branches:
  all six sectors:
    - fremen place: {sietch-tabr: 1, false-wall-south@4: 2, false-wall-south@5: 1, false-wall-west@16: 3, false-wall-west@17: 1, false-wall-west@18: 2}
    - expect:
        public:
          board.sietch-tabr.fremen: 1
          board.false-wall-south@4.fremen: 2
          board.false-wall-south@5.fremen: 1
          board.false-wall-west@16.fremen: 3
          board.false-wall-west@17.fremen: 1
          board.false-wall-west@18.fremen: 2
  none in the sietch:
    - fremen place: {false-wall-west@17: 10}
    - expect:
        public: {board.sietch-tabr.fremen: 0, board.false-wall-west.fremen: 10}
