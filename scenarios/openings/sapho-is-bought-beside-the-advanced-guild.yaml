title: The Emperor buys Juice of Sapho from the cache, and sits after the Advanced Guild in storm order
cites:
  - richese.silent.winner: choam-richese p5
  - richese.cache.payment: choam-richese p5
start:
  game: advanced
  factions: {atreides: 8, guild: 11, emperor: 14, richese: 17}
  deal:
    hands: {atreides: [karama], emperor: [kulon]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - atreides pass
  - guild pass
  - richese pass
  - expect:
      emperor: {hand: [kulon, juice-of-sapho], spice: 9}
      richese: {spice: 6}
      public: {order: [atreides, guild, emperor, richese]}
