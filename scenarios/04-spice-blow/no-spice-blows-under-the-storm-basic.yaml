title: A blow fails only when its own sector is under the storm, and no card replaces it (Basic)
cites:
  - spice-blow.in-storm: rulebook p8
start:
  game: basic
  factions: {atreides: 8, emperor: 11}
  deal:
    spice: [south-mesa]
steps:
  - until: storm
  - emperor dial: 0
branches:
  the marked sector:
    - atreides dial: 4
    - until: charity
    - expect:
        public: {storm: 5, board.south-mesa.spice: 0, discards: {spice-a: south-mesa, spice-cards: [south-mesa]}}
  another sector of the territory:
    - atreides dial: 3
    - until: charity
    - expect:
        public: {storm: 4, board.south-mesa@5.spice: 10}
