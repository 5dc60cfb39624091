title: The last card of the cache is auctioned like the others, and costs an ordinary card
cites:
  - richese.cache.one-per-round: choam-richese p5
start:
  game: basic
  factions: {emperor: 8, richese: 11, guild: 14}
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
      richese: {cache: [distrans], prompt.name: offer}  # idle play has removed the other nine, one a turn
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 2
  - guild pass
  - richese pass
  - expect:
      richese: {cache: [], spice: 7}
