title: The Fremen start with 3 spice, ten reserves, ten forces over three territories and their five leaders
cites:
  - fremen.start: rulebook p16
  - fremen.leaders
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11}
steps:
  - until: forces
  - fremen place: {sietch-tabr: 9, the-great-flat: 1}
    refused: [fremen.start, setup.stage.forces.fremen]
  - fremen place: {sietch-tabr: 5, false-wall-south@4: 3, false-wall-west@17: 2}
  - expect:
      public: {board.sietch-tabr.fremen: 5, board.false-wall-south@4.fremen: 3, board.false-wall-west@17.fremen: 2}
      fremen: {spice: 3, leaders: [stilgar, chani, otheym, shadout-mapes, jamis]}
