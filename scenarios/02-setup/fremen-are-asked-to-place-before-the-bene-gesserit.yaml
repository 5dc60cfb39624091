title: The Fremen are asked for their placement first, and the Advanced Bene Gesserit after them
cites:
  - setup.stage.forces.fremen
  - setup.stage.forces.bene-gesserit: rulebook p18
start:
  game: advanced
  factions: {bene-gesserit: 8, fremen: 11}
steps:
  - until: forces
  - expect:
      public: {prompt: {name: place, factions: [fremen]}}
    applies: [setup.stage.forces.fremen]
  - fremen place: {sietch-tabr: 10}
  - expect:
      public: {prompt: {name: place, factions: [bene-gesserit]}}
    applies: [setup.stage.forces.bene-gesserit]
