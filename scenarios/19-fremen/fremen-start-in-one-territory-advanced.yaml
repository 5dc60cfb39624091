title: The Fremen may put all ten in any one of their three territories, and keep ten in reserve (Advanced)
cites:
  - fremen.start: rulebook p16
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
steps:
  - until: forces
  - fremen place: {false-wall-south@5: 9}
    refused: [fremen.start, setup.stage.forces.fremen]
  - fremen place: {sietch-tabr: 6, false-wall-west@16: 5}
    refused: [fremen.start, setup.stage.forces.fremen]
  - fremen place: {habbanya-sietch: 10}
    refused: [fremen.start, setup.stage.forces.fremen]
branches:
  False Wall South:
    - fremen place: {false-wall-south@4: 1, false-wall-south@5: 9}
    - expect:
        fremen: {board.false-wall-south.fremen: 10, board.sietch-tabr.fremen: 0, spice: 3, reserves: {regular: 7, elite: 3}}
  False Wall West:
    - fremen place: {false-wall-west@18: 10}
    - expect:
        fremen: {board.false-wall-west.fremen: 10, board.sietch-tabr.fremen: 0, spice: 3, reserves: {regular: 7, elite: 3}}
