title: In the Advanced game a storm card moves the storm even without the Fremen, and nobody foresees it
cites:
  - storm.deck: revised-2.3 p4
start:
  game: advanced
  factions: {atreides: 8, emperor: 11}
  deal:
    storm: [5]
steps:
  - until: {turn: 2, phase: storm}
  - expect:
      atreides: {next-storm: hidden}
      emperor: {next-storm: hidden}
  - atreides dial: 1
    refused: storm.deck
  - until: spice-blow
  - expect:
      public: {storm: 6}
