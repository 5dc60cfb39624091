title: From the first storm on, the Fremen alone see the card for the next turn
cites:
  - fremen.storm-foresight: rulebook p16
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  deal:
    storm: [4, 2]
steps:
  - until: spice-blow
  - expect:
      public: {next-storm: hidden}
      fremen: {next-storm: 4}
      emperor: {next-storm: hidden}
  - until: {turn: 2, phase: spice-blow}
  - expect:
      public: {storm: 5, next-storm: hidden}
      fremen: {next-storm: 2}
      emperor: {next-storm: hidden}
  - until: {turn: 3, phase: spice-blow}
  - expect:
      public: {storm: 7}
