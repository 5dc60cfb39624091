title: In Once Around the holder moves among those yet to bid, and only a first after a bid is a late first
cites:
  - juice-of-sapho.among-remaining
  - juice-of-sapho.once-around.first
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: first
  - richese offer: {card: distrans, method: once-around, direction: clockwise}
  - expect:
      public: {queue: {done: [], current: fremen, waiting: [atreides, emperor, richese]}}
branches:
  first before any bid:
    - emperor juice-of-sapho: {mode: first, scope: auction}
      applies: [juice-of-sapho.among-remaining]
      without: [sapho-late-first, sapho-cyclic-auction]
    - expect:
        public: {queue: {done: [], current: emperor, waiting: [fremen, atreides, richese]}}
  first after a bid:
    - fremen bid: 1
    - emperor juice-of-sapho: {mode: first, scope: auction}
      applies: [juice-of-sapho.among-remaining, sapho-late-first]
    - expect:
        public: {queue: {done: [fremen], current: emperor, waiting: [atreides, richese]}}
  last after a bid:
    - fremen bid: 1
    - emperor juice-of-sapho: {mode: last, scope: auction}
      without: [sapho-late-first]
    - expect:
        public: {queue: {done: [fremen], current: atreides, waiting: [richese, emperor]}}
