title: Ordinary cards are not paid to Richese, and a last cache auction follows a row that sells out
cites:
  - bidding.sale: rulebook p8
  - richese.cache.first-or-last: choam-richese p5
start:
  game: [basic, advanced]
  factions: {fremen: 8, richese: 11}
steps:
  - until: bidding
  - richese cache-auction: last  # 2 bidders, less 1: one ordinary card
  - fremen bid: 2
  - richese pass:
    applies: richese.cache.first-or-last
    without: richese.cache.last-still-held
  - expect:
      public: {prompt.name: offer}
      fremen: {spice: 1, hand-size: 2}
      richese: {spice: 5}
