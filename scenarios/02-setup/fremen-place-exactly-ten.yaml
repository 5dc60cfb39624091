title: The Fremen place ten tokens, not nine or eleven
cites:
  - setup.stage.forces.fremen
start:
  game: [basic, advanced]
  factions: {fremen: 8, atreides: 11}
steps:
  - until: forces
  - fremen place: {sietch-tabr: 9}
    refused: setup.stage.forces.fremen
  - fremen place: {sietch-tabr: 11}
    refused: setup.stage.forces.fremen
  - fremen place: {sietch-tabr: 5, false-wall-south@4: 3, false-wall-west@16: 1}
    refused: setup.stage.forces.fremen
  - fremen place: {sietch-tabr: 10, false-wall-south@4: 1}
    refused: setup.stage.forces.fremen
  - expect:
      public: {phase: forces, board.sietch-tabr.fremen: 0}
  - fremen place: {sietch-tabr: 9, false-wall-south@4: 1}
  - expect:
      public: {board.sietch-tabr.fremen: 9, board.false-wall-south@4.fremen: 1, turn: 1}
