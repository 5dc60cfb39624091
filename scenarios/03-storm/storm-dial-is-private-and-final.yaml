title: A dial is known only to its owner until both are in, and cannot be changed
cites:
  - storm.first-dial: rulebook p7
  - secrecy.sealed-choices: rulebook p7
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11, emperor: 14}
steps:
  - until: {prompt: dial}
  - emperor dial: 7
  - expect:
      public: {prompt.factions: [atreides], factions.emperor.storm-dial: hidden}
      emperor: {storm-dial: 7}
      atreides: {storm-dial: none, factions.emperor.storm-dial: hidden}
      guild: {factions.emperor.storm-dial: hidden}
  - emperor dial: 3
    refused: storm.first-dial
  - atreides dial: 2
  - expect:
      public: {storm: 10}
