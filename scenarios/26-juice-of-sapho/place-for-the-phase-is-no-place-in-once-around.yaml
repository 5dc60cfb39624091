title: A holder placed for the Bidding phase takes its seat's turn in a Once Around cache auction held last
cites:
  - juice-of-sapho.bidding-phase
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - until: {turn: 2, prompt: cache-auction}
  - richese cache-auction: last
  - until: {prompt: bid, faction: fremen}
branches:
  first:
    - emperor juice-of-sapho: {mode: first, scope: bidding}
    - until: {prompt: bid, faction: atreides}
    - atreides bid: 1
    - until: {prompt: bid, faction: atreides}
    - atreides bid: 1
    - until: {prompt: bid, faction: atreides}
    - atreides bid: 1
    - until: {prompt: bid, faction: richese}
    - richese bid: 2  # the row is sold, and no hand is full
    - until: {prompt: offer}
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - expect:
        public: {queue: {done: [], current: fremen, waiting: [atreides, emperor, richese]}}
  last:
    - emperor juice-of-sapho: {mode: last, scope: bidding}
    - until: {prompt: bid, faction: atreides}
    - atreides bid: 1
    - until: {prompt: bid, faction: atreides}
    - atreides bid: 1
    - until: {prompt: bid, faction: atreides}
    - atreides bid: 1
    - until: {prompt: bid, faction: richese}
    - richese bid: 2  # the row is sold, and no hand is full
    - until: {prompt: offer}
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - expect:
        public: {queue: {done: [], current: fremen, waiting: [atreides, emperor, richese]}}
