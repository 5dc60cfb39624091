title: Harkonnen with six cards bid for a cache card, and draw their eighth with it
cites:
  - richese.cache.harkonnen-bonus: choam-richese p11
  - richese.silent.sealed: choam-richese p5
  - richese.once-around.order: choam-richese p5
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, richese: 11, emperor: 14}
steps:
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {prompt: offer}
branches:
  silent:
    - richese offer: {card: distrans, method: silent}
    - harkonnen bid: 1
    - richese pass
    - emperor pass
    - expect:
        harkonnen: {hand-size: 8}
  once around:
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - expect:
        public: {queue: {done: [], current: harkonnen, waiting: [emperor, richese]}}
    - harkonnen bid: 1
    - emperor pass
    - richese pass
    - expect:
        harkonnen: {hand-size: 8}
