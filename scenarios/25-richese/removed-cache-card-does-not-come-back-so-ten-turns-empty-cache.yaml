title: A removed cache card does not come back, so ten turns empty the cache
cites:
  - richese.cache.one-per-round: choam-richese p5
  - richese.cache.unbid: choam-richese p5
start:
  game: basic
  factions: {emperor: 8, richese: 11}
steps:
  - until: {turn: 1, prompt: cache-auction}
  - richese cache-auction: first
  - until: {turn: 2, prompt: cache-auction}
  - richese cache-auction: first
  - until: {turn: 3, prompt: cache-auction}
  - richese cache-auction: first
  - until: {turn: 4, prompt: cache-auction}
  - richese cache-auction: first
  - until: {turn: 5, prompt: cache-auction}
  - richese cache-auction: first
  - until: {turn: 6, prompt: cache-auction}
  - richese cache-auction: first
  - until: {turn: 7, prompt: cache-auction}
  - richese cache-auction: first
  - until: {turn: 8, prompt: cache-auction}
  - richese cache-auction: first
  - until: {turn: 9, prompt: cache-auction}
  - richese cache-auction: first
  - until: {turn: 10, prompt: cache-auction}
  - richese cache-auction: first
  - expect:
      richese: {cache: [distrans]}
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 1
  - richese pass
  - expect:
      richese: {cache: [], spice: 6}
      emperor: {hand-size: 2}
