title: In a cache or Black Market Once Around the holder may bid next or after Richese, before or after a bid
cites:
  - juice-of-sapho.once-around.first
  - juice-of-sapho.once-around.last: choam-richese p11
from: ../openings/sapho-is-bought-in-the-advanced-game.yaml
steps:
  - until: {turn: 2, phase: bidding}
branches:
  cache, after a bid:
    - richese cache-auction: first
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - fremen bid: 1
    - emperor juice-of-sapho: {mode: last, scope: auction}
    - expect:
        public: {queue: {done: [fremen], current: atreides, waiting: [richese, emperor]}}
    - atreides pass
    - richese bid: 2
    - emperor bid: 3
    - expect:
        emperor: {spice: 6, hand-size: 2}
        richese: {spice: 9}
  black market, after a bid:
    - richese black-market: {card: snooper, method: once-around, direction: clockwise}
    - fremen bid: 1
    - emperor juice-of-sapho: {mode: last, scope: auction}
    - expect:
        public: {queue: {done: [fremen], current: atreides, waiting: [richese, emperor]}}
    - atreides bid: 2
    - richese pass
    - emperor bid: 3
    - expect:
        emperor: {spice: 6, hand-size: 2}
        richese: {spice: 9}
  black market, after a pass:
    - richese black-market: {card: snooper, method: once-around, direction: clockwise}
    - fremen pass
    - emperor juice-of-sapho: {mode: last, scope: auction}
    - expect:
        public: {queue: {done: [fremen], current: atreides, waiting: [richese, emperor]}}
    - atreides bid: 2
    - richese pass
    - emperor bid: 3
    - expect:
        emperor: {spice: 6, hand-size: 2}
        richese: {spice: 9}
  black market, next:
    - richese black-market: {card: snooper, method: once-around, direction: clockwise}
    - emperor juice-of-sapho: {mode: first, scope: auction}
    - expect:
        public: {queue: {done: [], current: emperor, waiting: [fremen, atreides, richese]}}
