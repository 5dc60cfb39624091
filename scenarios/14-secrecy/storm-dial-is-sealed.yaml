title: A storm dial is known to its owner alone until both are set
cites:
  - secrecy.sealed-choices: rulebook p7
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11}
steps:
  - until: storm
  - emperor dial: 6
  - expect:
      emperor: {storm-dial: 6}
      guild: {factions.emperor.storm-dial: hidden, prompt.factions: [guild]}
      public: {factions.emperor.storm-dial: hidden}
  - guild dial: 2
  - expect:
      public: {storm: 9}
