title: The Karama from the cache goes to the ordinary discard pile
cites:
  - richese.cache.discards: choam-richese p5
start:
  game: advanced
  factions: {emperor: 8, richese: 11, atreides: 14}
  deal:
    hands: {emperor: [kulon], richese: [snooper], atreides: [baliset]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: karama, method: silent}
  - emperor bid: 1
  - richese pass
  - atreides pass
  - emperor karama: buy
  - expect: {public: {discards.treachery: karama}}
