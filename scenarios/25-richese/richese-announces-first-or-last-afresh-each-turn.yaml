title: Richese announces first or last afresh each turn, and sells only one cache card in each
cites:
  - richese.cache.first-or-last: choam-richese p5
  - richese.cache.one-per-round: choam-richese p5
  - richese.cache.reveal: choam-richese p5
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, guild: 14}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 1
  - richese pass
  - guild pass
  - emperor pass
  - richese pass
  - guild pass
  - expect:
      public: {phase: revival}
  - until: {turn: 2, prompt: cache-auction}
  - richese cache-auction: last
  - expect:
      emperor: {auction.card: hidden, prompt.name: bid}
  - until: {prompt: bid, faction: guild}
  - guild bid: 1
  - until: {prompt: bid, faction: guild}
  - guild bid: 1
  - until: {prompt: offer}
  - richese offer: {card: karama, method: normal}
    refused: richese.cache.reveal
  - richese offer: {card: karama, method: once-around, direction: clockwise}
  - expect:
      public: {auction.card: karama}
      guild: {auction.card: karama}
  - emperor bid: 1
  - guild pass
  - richese pass
  - until: {turn: 3, prompt: cache-auction}
  - richese cache-auction: first
  - expect:
      public: {prompt.name: offer}
