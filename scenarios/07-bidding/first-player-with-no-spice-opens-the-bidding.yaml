title: A first player with no spice still opens the first card, and the next faction opens the second
cites:
  - bidding.first-opener: rulebook p8
  - bidding.next-opener: rulebook p8
start:
  game: [basic, advanced]
  factions: [atreides, emperor, guild]
steps:
  - until: charity
  - atreides bribe: {to: guild, spice: 10}
  - until: {prompt: bid}
  - expect:
      atreides: {spice: 0, prompt.factions: [atreides]}
  - atreides pass
  - emperor bid: 1
  - guild pass
  - atreides pass
  - expect:
      public: {auction.remaining: 1, prompt.factions: [emperor]}
