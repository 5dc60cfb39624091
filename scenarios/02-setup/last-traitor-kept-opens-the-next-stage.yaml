title: The last traitor kept ends its stage and opens that of the forces
cites:
  - setup.stages: rulebook p6
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11}
  deal:
    traitors: {fremen: [caid], emperor: [jamis]}
steps:
  - fremen keep-traitor: caid
  - expect:
      public: {phase: traitors, prompt: {name: keep-traitor, factions: [emperor]}}
  - emperor keep-traitor: jamis
    applies: [setup.stages]
  - expect:
      public: {phase: forces, prompt: {name: place, factions: [fremen]}}
