title: Under dials the Advanced Fremen still bring the storm deck
cites:
  - storm.deck: revised-2.3 p4
start:
  game: advanced
  factions: {atreides: 8, fremen: 11}
  rulings: {storm-deck-without-fremen: dials}
  deal:
    storm: [5]
steps:
  - until: mentat
  - expect:
      fremen: {next-storm: 5}
      atreides: {next-storm: hidden}
  - until: {turn: 2, phase: spice-blow}
  - expect:
      public: {storm: 6}
