title: A storm that stays put travels nowhere, one that moves takes only the spice it reaches, and a circle is in doubt only under it
cites:
  - storm.direction: rulebook p7
  - storm.removes-spice: rulebook p7
  - storm.first-player: rulebook p7
start:
  game: basic
  factions: {emperor: 5, guild: 11}
  deal:
    hands: {emperor: [weather-control]}
    spice: [red-chasm]
steps:
  - until: {turn: 2, phase: storm}
branches:
  it stays:
    - until: {prompt: storm-cards}
    - emperor weather-control: 0
    - until: spice-blow
      without: [storm.direction, storm.removes-spice, storm-on-player-circle]
    - expect:
        public: {storm: 1, order: [emperor, guild], board.red-chasm.spice: 8}
  it stops on a circle, short of the spice:
    - emperor dial: 2
    - guild dial: 2
    - until: spice-blow
      applies: [storm.direction, storm-on-player-circle]
      without: [storm.removes-spice]
    - expect:
        public: {storm: 5, order: [guild, emperor], board.red-chasm.spice: 8}
  it reaches the spice:
    - emperor dial: 3
    - guild dial: 3
    - until: spice-blow
      applies: [storm.direction, storm.removes-spice]
      without: [storm-on-player-circle]
    - expect:
        public: {storm: 7, order: [guild, emperor], board.red-chasm.spice: 0}
