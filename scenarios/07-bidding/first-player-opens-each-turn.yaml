title: The first card of a turn is opened by that turn's first player, whoever opened last
cites:
  - bidding.first-opener: rulebook p8
start:
  game: basic
  factions: {atreides: 2, fremen: 5, guild: 8}
steps:
  - until: {prompt: bid}
  - expect:
      public: {prompt.factions: [atreides]}
  - atreides bid: 1
  - fremen pass
  - guild pass
  - fremen bid: 1
  - until: {turn: 2, prompt: bid}
  - expect:
      public: {storm: 3, prompt.factions: [fremen]}
