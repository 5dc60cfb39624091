title: At a full table the factions in sectors 2 and 17 dial the first storm
cites:
  - storm.first-dialers: rulebook p7
start:
  game: [basic, advanced]
  factions: [atreides, bene-gesserit, emperor, fremen, guild, harkonnen]
steps:
  - until: {prompt: dial}
  - expect:
      public: {prompt.factions: [atreides, harkonnen]}
  - bene-gesserit dial: 1
    refused: storm.first-dialers
  - guild dial: 1
    refused: storm.first-dialers
  - harkonnen dial: 4
  - atreides dial: 2
  - expect:
      public: {storm: 7}  # 1 + 4 + 2
