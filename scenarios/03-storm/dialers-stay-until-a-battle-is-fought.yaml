title: Without a battle the same two factions dial again
cites:
  - storm.later-dialers: rulebook p7
start:
  game: basic
  factions: {atreides: 8, emperor: 11, guild: 14}
steps:
  - until: {turn: 2, prompt: dial}
  - expect:
      public: {prompt.factions: [atreides, guild]}
  - emperor dial: 1
    refused: storm.later-dialers
  - until: {turn: 3, prompt: dial}
  - expect:
      public: {prompt.factions: [atreides, guild]}
