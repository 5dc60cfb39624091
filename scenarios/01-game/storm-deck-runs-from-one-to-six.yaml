title: Each storm card from 1 to 6 moves the storm that many sectors
cites:
  - components.storm-deck
  - storm.deck: revised-2.3 p4
start:
  game: advanced
  factions: {atreides: 8, emperor: 11, fremen: 14}  # with the Fremen, the storm deck is used under any ruling
  deal:
    storm: [1, 2, 3, 4, 5, 6]
steps:
  - until: {turn: 2, phase: spice-blow}
  - expect:
      public: {storm: 2}
  - until: {turn: 3, phase: spice-blow}
  - expect:
      public: {storm: 4}
  - until: {turn: 4, phase: spice-blow}
  - expect:
      public: {storm: 7}
  - until: {turn: 5, phase: spice-blow}
  - expect:
      public: {storm: 11}
  - until: {turn: 6, phase: spice-blow}
  - expect:
      public: {storm: 16}
  - until: {turn: 7, phase: spice-blow}
  - expect:
      public: {storm: 4}  # 16 + 6 - 18
