title: The card just used is shuffled back, so it can come up again at once
cites:
  - storm.deck-replacement: revised-2.3 p4
start:
  game: advanced
  factions: {atreides: 8, emperor: 11, fremen: 14}  # with the Fremen, the storm deck is used under any ruling
  deal:
    storm: [6, 6, 6]
steps:
  - until: {turn: 2, phase: spice-blow}
  - expect:
      public: {storm: 7}
  - until: {turn: 3, phase: spice-blow}
  - expect:
      public: {storm: 13}
  - until: {turn: 4, phase: spice-blow}
  - expect:
      public: {storm: 1}
