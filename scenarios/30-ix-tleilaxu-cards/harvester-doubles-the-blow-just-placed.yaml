title: Harvester adds as much spice again to the blow just placed, and to no later one
cites:
  - harvester.effect
  - harvester.one-blow
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11, guild: 14}
  decks: [base, ix-tleilaxu]
  deal:
    hands: {emperor: [harvester]}
    spice: [the-great-flat, hagga-basin]
steps:
  - until: {prompt: harvester}
  - expect:
      public: {prompt.factions: [atreides, emperor, guild], board.the-great-flat@15.spice: 10}
branches:
  it is played:
    - emperor harvester
    - until: {turn: 2, phase: charity}
    - expect:
        public: {board.the-great-flat@15.spice: 20, board.hagga-basin.spice: 6, discards.treachery: harvester}
        emperor: {hand: [], spice: 10}
  it is not:
    - until: charity
    - expect:
        public: {board.the-great-flat.spice: 10}
        emperor: {hand: [harvester]}
    - emperor harvester:
      refused: harvester.effect
  a faction without the card:
    - atreides harvester:
      refused: harvester.effect
