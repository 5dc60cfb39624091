title: Under always-deck an Advanced game without Fremen uses the storm deck
cites:
  - storm.deck: revised-2.3 p4
start:
  game: advanced
  factions: {atreides: 8, emperor: 11}
  rulings: {storm-deck-without-fremen: always-deck}
  deal:
    storm: [6]
steps:
  - until: {turn: 2, phase: spice-blow}
  - expect:
      public: {storm: 7}
