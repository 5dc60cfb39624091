title: Once Around starts with Richese's neighbour in the chosen direction and ends with Richese
cites:
  - richese.once-around.order: choam-richese p5
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, atreides: 14, fremen: 17}
steps:
  - until: bidding
  - richese cache-auction: first
branches:
  counterclockwise:
    - richese offer: {card: distrans, method: once-around, direction: counterclockwise}
    - expect:
        public: {queue: {done: [], current: atreides, waiting: [fremen, emperor, richese]}, order: [emperor, richese, atreides, fremen]}
    - emperor bid: 1
      refused: richese.once-around.order
    - atreides pass
    - expect:
        public: {queue: {done: [atreides], current: fremen, waiting: [emperor, richese]}}
  clockwise:
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - expect:
        public: {queue: {done: [], current: emperor, waiting: [fremen, atreides, richese]}}
    - emperor bid: 1
    - fremen pass
    - atreides pass
    - expect:
        public: {prompt.name: bid, prompt.factions: [richese]}
