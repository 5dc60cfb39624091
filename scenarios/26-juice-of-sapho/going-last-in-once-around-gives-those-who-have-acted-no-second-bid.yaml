title: Going last in Once Around gives those who have acted no second bid
cites:
  - juice-of-sapho.no-extra-action
  - juice-of-sapho.once-around.last: choam-richese p11
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - until: {turn: 2, phase: storm}
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: distrans, method: once-around, direction: clockwise}
  - fremen bid: 1
  - atreides pass
  - emperor juice-of-sapho: {mode: last, scope: auction}
  - expect:
      public: {queue: {done: [fremen, atreides], current: richese, waiting: [emperor]}}
  - richese pass
branches:
  the holder raises:
    - emperor bid: 2
    - expect:
        emperor: {hand: [truthtrance, distrans], spice: 7}
        fremen: {spice: 3}
        public: {queue: none}
  the holder passes:
    - emperor pass
    - expect:
        fremen: {hand: [truthtrance, distrans], spice: 2}
        emperor: {spice: 9}
