title: The Bene Gesserit are asked to place only once the Fremen have placed
cites:
  - setup.stage.forces.bene-gesserit: rulebook p18
start:
  game: advanced
  factions: {bene-gesserit: 8, fremen: 11}
steps:
  - until: forces
  - expect:
      public: {prompt.factions: [fremen]}
  - fremen place: {sietch-tabr: 10}
  - expect:
      public: {prompt.factions: [bene-gesserit]}
