title: Once Around follows the seats past sector 18, wherever the storm stands
cites:
  - richese.once-around.order: choam-richese p5
start:
  game: [basic, advanced]
  factions: {richese: 2, emperor: 5, atreides: 8, guild: 11, harkonnen: 14, fremen: 17}
steps:
  - until: {prompt: dial}
  - richese dial: 8
  - fremen dial: 0
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - expect:
      public: {order: [guild, harkonnen, fremen, richese, emperor, atreides]}
branches:
  clockwise:
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - expect:
        public: {queue: {done: [], current: fremen, waiting: [harkonnen, guild, atreides, emperor, richese]}}
  counterclockwise:
    - richese offer: {card: distrans, method: once-around, direction: counterclockwise}
    - expect:
        public: {queue: {done: [], current: emperor, waiting: [atreides, guild, harkonnen, fremen, richese]}}
