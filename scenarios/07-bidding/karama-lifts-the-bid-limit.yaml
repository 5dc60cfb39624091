title: Only the holder of a Karama may bid beyond its spice
cites:
  - bidding.bid-limit: rulebook p8
start:
  game: [basic, advanced]
  factions: {fremen: 8, guild: 11}
  deal:
    hands: {fremen: [karama], guild: [kulon]}
steps:
  - until: {phase: bidding, faction: fremen}
  - fremen bid: 5
  - expect:
      public: {auction.bid: 5}
  - guild bid: 6
    refused: bidding.bid-limit
