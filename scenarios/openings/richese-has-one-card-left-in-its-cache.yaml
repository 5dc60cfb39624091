title: Nine cache cards go unbid and are removed, one a turn, and Richese begins turn 10 with Distrans in its cache and a Karama in hand
cites:
  - richese.cache.unbid: choam-richese p5
start:
  game: advanced
  factions: {richese: 8, emperor: 11}
  deal:
    hands: {richese: [karama]}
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
  - until: {turn: 8, prompt: nexus}
  - until: {turn: 8, prompt: cache-auction}
  - richese cache-auction: first
  - until: {turn: 9, prompt: cache-auction}
  - richese cache-auction: first
  - until: {turn: 10, phase: storm}
  - expect:
      richese: {cache: [distrans], hand: [karama], spice: 5}
