title: In the Basic game the Emperor buys Juice of Sapho from the cache, with the Guild last in storm order
cites:
  - richese.silent.winner: choam-richese p5
  - richese.cache.payment: choam-richese p5
start:
  game: basic
  factions: {fremen: 8, richese: 11, emperor: 14, guild: 17}
  deal:
    hands: {emperor: [kulon]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - fremen pass
  - richese pass
  - guild pass
  - expect:
      emperor: {hand: [kulon, juice-of-sapho], spice: 9}
      richese: {spice: 6}
      public: {order: [fremen, richese, emperor, guild]}
