title: A faction with no spice still adds a card to the row, opens it and takes its turns
cites:
  - bidding.deal: rulebook p8
  - bidding.first-opener: rulebook p8
  - bidding.next-opener: rulebook p8
  - bidding.bid-limit: rulebook p8
start:
  game: [basic, advanced]
  factions: {fremen: 8, guild: 11, emperor: 14}
  turns: 1
  deal:
    hands: {fremen: [shield], guild: [snooper]}
steps:
  - until: bidding
  - fremen bribe: {to: emperor, spice: 3}
  - guild bribe: {to: emperor, spice: 5}
  - until: {prompt: bid}
  - expect:
      public: {auction.remaining: 2, prompt.factions: [fremen]}
  - fremen bid: 1
    refused: bidding.bid-limit
  - fremen pass
  - expect:
      public: {prompt.factions: [guild]}
  - guild pass
  - emperor bid: 1
  - fremen pass
  - guild pass
  - expect:
      public: {prompt.factions: [guild], auction.remaining: 1}
