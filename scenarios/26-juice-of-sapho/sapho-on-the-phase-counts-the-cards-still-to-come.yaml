title: A holder who is already next to bid may still go first for the phase while other cards remain
cites:
  - juice-of-sapho.bidding-phase
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, atreides: 14, fremen: 17}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - richese pass
  - atreides pass
  - fremen pass
  - expect:
      public: {prompt.factions: [emperor], auction.remaining: 2}
  # The cache card is sold, so there is no other auction whose place could be in question.
  - emperor juice-of-sapho: {mode: first, scope: bidding}
    without: [juice-of-sapho.lots-not-reordered]
  - emperor bid: 1
  - richese pass
  - atreides pass
  - fremen pass
  - expect:
      public: {prompt.factions: [emperor], auction.remaining: 1}  # Richese would have opened
