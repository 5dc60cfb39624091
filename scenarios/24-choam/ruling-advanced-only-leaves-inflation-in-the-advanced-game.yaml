title: Under the ruling advanced-only CHOAM still places Inflation in the Advanced game
cites:
  - choam.inflation.place: revised-2.3 p27
start:
  game: advanced
  factions: {choam: 8, atreides: 11}
  rulings: {inflation-in-basic: advanced-only}
  deal:
    storm: [2]
steps:
  - until: {prompt: inflation}
  - choam inflation: double
  - expect:
      public: {inflation: double}
