title: Juice of Sapho cannot put last a holder who is the only bidder still to be heard
cites:
  - juice-of-sapho.no-op-refused
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, guild: 14}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - guild bid: 1
  - emperor pass
  - richese pass
  - emperor bid: 1
  - richese pass
  - guild pass
  - richese pass  # on the last card of the row
  - guild pass
  - emperor bid: 1
  - richese pass
  - expect:
      public: {prompt.factions: [guild], auction.bidder: emperor}
  - guild juice-of-sapho: {mode: last, scope: auction}
    refused: juice-of-sapho.no-op-refused
