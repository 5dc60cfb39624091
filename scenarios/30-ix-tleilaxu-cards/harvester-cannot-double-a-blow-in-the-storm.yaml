title: Harvester cannot be played on a blow that fell in the storm, and can on one beside it
cites:
  - harvester.one-blow
start:
  game: [basic, advanced]
  factions: {atreides: 2, emperor: 17}
  decks: [base, ix-tleilaxu]
  deal:
    hands: {emperor: [harvester]}
    spice: [the-great-flat, funeral-plain]  # both in sector 15
steps:
  - until: {prompt: dial}
  - atreides dial: 7
branches:
  the storm is in sector 15:
    - emperor dial: 7
    - until: spice-blow
    - emperor harvester:
      refused: harvester.one-blow
    - until: charity
    - expect:
        public: {storm: 15, board.the-great-flat.spice: 0}
  the storm is in sector 14:
    - emperor dial: 6
    - until: spice-blow
    - emperor harvester
    - expect:
        public: {board.the-great-flat.spice: 20}
