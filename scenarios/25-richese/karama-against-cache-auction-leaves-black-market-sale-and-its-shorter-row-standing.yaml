title: A Karama against the cache auction leaves a Black Market sale and its shorter row standing
cites:
  - richese.karama.cache-auction: choam-richese p12
  - richese.cache.no-auction
  - richese.black-market.sold: choam-richese p6
start:
  game: advanced
  factions: {emperor: 8, richese: 11, atreides: 14, guild: 17}
  deal:
    hands: {richese: [lasgun], atreides: [karama]}
steps:
  - until: {prompt: black-market}
  - richese black-market: {card: lasgun, method: silent}
  - guild bid: 1
  - emperor pass
  - richese pass
  - atreides pass
  - atreides karama: {cancel: richese-cache-auction}
  - expect:
      public: {prompt.name: bid, auction.remaining: 2}
      richese: {spice: 6}
  - emperor pass
  - richese pass
  - atreides pass
  - guild pass
  - expect:
      public: {phase: revival}
