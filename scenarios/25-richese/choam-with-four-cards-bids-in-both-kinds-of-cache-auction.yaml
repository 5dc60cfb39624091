title: CHOAM with four cards bids in both kinds of cache auction
cites:
  - richese.silent.sealed: choam-richese p5
  - richese.once-around.order: choam-richese p5
start:
  game: [basic, advanced]
  factions: {choam: 8, richese: 11, emperor: 14, guild: 17}
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: offer}
branches:
  silent:
    - richese offer: {card: distrans, method: silent}
    - expect:
        public: {prompt.factions: [choam, richese, emperor, guild]}
    - choam bid: 1
    - richese pass
    - emperor pass
    - guild pass
    - expect:
        choam: {hand-size: 5}
  once around:
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - expect:
        public: {queue: {done: [], current: choam, waiting: [guild, emperor, richese]}}
