title: Under dials a game without Fremen dials its later storms
cites:
  - storm.later-dial: rulebook p7
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11, guild: 14}
  rulings: {storm-deck-without-fremen: dials}
steps:
  - until: {turn: 2, prompt: dial}
  - expect:
      public: {prompt.factions: [atreides, guild]}
  - atreides dial: 4
    refused: storm.later-dial
  - atreides dial: 3
  - guild dial: 2
  - expect:
      public: {storm: 6}
