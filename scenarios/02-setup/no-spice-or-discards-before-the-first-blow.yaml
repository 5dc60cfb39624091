title: The map has no spice and the discard piles are empty when play begins
cites:
  - setup.decks: rulebook p6
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11}
  deal:
    spice: [red-chasm]
steps:
  - until: spice-blow
  - expect:
      public:
        board.red-chasm.spice: 0
        discards: {treachery: none, size: 0, spice-a: none, spice-b: none, spice-cards: []}
      emperor: {next-spice: hidden}
  - until: charity
  - expect:
      public: {board.red-chasm.spice: 8}
