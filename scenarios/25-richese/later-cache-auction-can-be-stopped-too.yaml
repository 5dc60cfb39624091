title: A later cache auction can be stopped too, and a full hand still shortens that row
cites:
  - richese.karama.cache-auction: choam-richese p12
  - richese.cache.no-auction
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, atreides: 14, guild: 17}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: {prompt: bid, faction: guild}
  - guild bid: 1
  - until: {prompt: bid, faction: guild}
  - guild bid: 1
  - until: {prompt: bid, faction: guild}
  - guild bid: 1
  - until: {turn: 2, phase: bidding}
  - emperor karama: {cancel: richese-cache-auction}
  - expect:
      public: {prompt.name: bid, auction.remaining: 2}
  - emperor pass
  - richese pass
  - atreides pass
  - expect:
      public: {phase: revival}
      richese: {hand-size: 1}
