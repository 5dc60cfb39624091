title: An opener who goes last on one card is followed as opener by its usual neighbour
cites:
  - juice-of-sapho.next-opener-unchanged: choam-richese p6
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, atreides: 14}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - richese pass
  - atreides pass
  - emperor juice-of-sapho: {mode: last, scope: auction}
  - richese bid: 1
  - atreides pass
  - emperor pass
  - expect:
      public: {prompt.name: bid, prompt.factions: [richese], auction.remaining: 0}
