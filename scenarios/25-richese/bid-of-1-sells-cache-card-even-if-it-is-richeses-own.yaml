title: A bid of 1 sells a cache card, even if it is Richese's own
cites:
  - richese.cache.payment: choam-richese p5
  - richese.silent.winner: choam-richese p5
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, guild: 14}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - richese bid: 1
  - emperor pass
  - guild pass
  - expect:
      richese: {spice: 4, hand-size: 2}
      emperor: {spice: 11}
      public: {prompt.name: bid}
