title: Richese cannot play to be last in its own Once Around, and may play to be first
cites:
  - juice-of-sapho.no-op-refused
  - juice-of-sapho.once-around.first
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, guild: 14}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - until: {prompt: unsold}
  - richese unsold: keep
  - until: {turn: 2, phase: storm}
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: distrans, method: once-around, direction: clockwise}
  - richese juice-of-sapho: {mode: last, scope: auction}
    refused: juice-of-sapho.no-op-refused
  - richese juice-of-sapho: {mode: first, scope: auction}
  - expect:
      public: {queue: {done: [], current: richese, waiting: [emperor, guild]}}
  - richese bid: 1
  - emperor bid: 2
  - guild pass
  - expect:
      emperor: {hand-size: 2, spice: 8}
      richese: {spice: 7}
      public: {queue: none}
