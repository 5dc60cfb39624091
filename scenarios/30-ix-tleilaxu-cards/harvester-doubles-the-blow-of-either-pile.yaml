title: In the Advanced game Harvester doubles the blow of pile A or of pile B, and not both
cites:
  - harvester.one-blow
start:
  game: advanced
  factions: {atreides: 8, emperor: 11}
  decks: [base, ix-tleilaxu]
  deal:
    hands: {emperor: [harvester]}
    spice: [broken-land, hagga-basin]
steps:
  - until: {prompt: harvester}
  - expect:
      public: {board.broken-land.spice: 8, board.hagga-basin.spice: 0, discards.spice-b: none}
branches:
  pile a:
    - emperor harvester
    - expect:
        public: {board.broken-land@12.spice: 16, board.hagga-basin.spice: 6}
  pile b:
    - skip: harvester
    - emperor harvester
    - expect:
        public: {board.broken-land.spice: 8, board.hagga-basin@13.spice: 12}
