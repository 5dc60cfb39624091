title: Spice goes only when the storm enters its own sector, in passing or to halt
cites:
  - storm.removes-spice: rulebook p7
start:
  game: basic
  factions: {emperor: 8, atreides: 11}
  deal:
    spice: [south-mesa]
steps:
  - until: {turn: 2, phase: storm}
  - expect:
      public: {board.south-mesa@5.spice: 10}
branches:
  one sector short, in the same territory:
    - emperor dial: 1
    - atreides dial: 2
    - expect:
        public: {storm: 4, board.south-mesa.spice: 10}
  it halts there:
    - emperor dial: 2
    - atreides dial: 2
    - expect:
        public: {storm: 5, board.south-mesa.spice: 0}
        emperor: {spice: 10}
        atreides: {spice: 10}
  it passes over:
    - emperor dial: 3
    - atreides dial: 3
    - expect:
        public: {storm: 7, board.south-mesa.spice: 0}
