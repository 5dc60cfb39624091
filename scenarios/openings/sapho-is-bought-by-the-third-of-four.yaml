title: The Emperor, third of four in storm order, buys Juice of Sapho from the cache
notes: Other scenarios go on from here, with the first of three ordinary cards of turn 1 about to be auctioned.
cites:
  - richese.silent.winner: choam-richese p5
  - richese.cache.payment: choam-richese p5
start:
  game: [basic, advanced]
  factions: {fremen: 8, richese: 11, emperor: 14, atreides: 17}
  deal:
    hands: {fremen: [truthtrance], richese: [snooper], emperor: [truthtrance], atreides: [karama]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - fremen pass
  - richese pass
  - atreides pass
  - expect:
      emperor: {hand: [truthtrance, juice-of-sapho], spice: 9}
      richese: {spice: 6}
      public: {order: [fremen, richese, emperor, atreides], prompt.name: bid, prompt.factions: [fremen]}
