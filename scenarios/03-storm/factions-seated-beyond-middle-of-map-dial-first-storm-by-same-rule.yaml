title: Factions seated beyond the middle of the map dial the first storm by the same rule
cites:
  - storm.first-dialers: rulebook p7
start:
  game: [basic, advanced]
  factions: {fremen: 14, guild: 17, emperor: 11}
steps:
  - until: {prompt: dial}
  - expect:
      public: {prompt.factions: [emperor, guild]}
  - fremen dial: 1
    refused: storm.first-dialers
