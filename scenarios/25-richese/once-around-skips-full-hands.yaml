title: A faction with a full hand has no turn in Once Around or Silent bidding
cites:
  - richese.once-around.order: choam-richese p5
  - richese.silent.sealed: choam-richese p5
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, atreides: 14, fremen: 17}
steps:
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {prompt: offer}
branches:
  once around:
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - expect:
        public: {queue: {done: [], current: fremen, waiting: [atreides, richese]}}
  silent:
    - richese offer: {card: distrans, method: silent}
    - expect:
        public: {prompt.name: bid, prompt.factions: [richese, atreides, fremen]}
    - emperor bid: 1
      refused: [richese.silent.sealed, bidding.full-hand-passes]
