title: Under always-deck a Basic game still dials
cites:
  - storm.later-dial: rulebook p7
start:
  game: basic
  factions: {atreides: 8, emperor: 11}
  rulings: {storm-deck-without-fremen: always-deck}
steps:
  - until: {turn: 2, phase: storm}
  - atreides dial: 3
  - emperor dial: 2
  - expect:
      public: {storm: 6}
