title: With empty circles the dialers are the nearest on each side of Storm Start, not the two nearest
cites:
  - storm.first-dialers: rulebook p7
start:
  game: [basic, advanced]
  factions: {emperor: 5, atreides: 2, guild: 8}
steps:
  - until: {prompt: dial}
  - expect:
      public: {prompt.factions: [atreides, guild]}
  - emperor dial: 1
    refused: storm.first-dialers
