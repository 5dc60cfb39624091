title: The holder may go first or last in a Once Around on the Black Market, and sees no card by it
cites:
  - juice-of-sapho.once-around.last: choam-richese p11
  - juice-of-sapho.once-around.first
from: ../openings/sapho-is-bought-in-the-advanced-game.yaml
steps:
  - until: {turn: 2, phase: storm}
  - until: {prompt: black-market}
  - richese black-market: {card: snooper, method: once-around, direction: clockwise}
branches:
  last:
    - emperor juice-of-sapho: {mode: last, scope: auction}
    - expect:
        emperor: {auction.card: hidden}
        public: {queue: {done: [], current: fremen, waiting: [atreides, richese, emperor]}}
    - fremen pass
    - atreides bid: 2
    - richese pass
    - emperor bid: 3
    - expect:
        emperor: {hand: [truthtrance, snooper], spice: 6}
        richese: {spice: 9}
  first:
    - emperor juice-of-sapho: {mode: first, scope: auction}
    - expect:
        emperor: {auction.card: hidden}
        public: {queue: {done: [], current: emperor, waiting: [fremen, atreides, richese]}}
    - emperor bid: 1
    - fremen pass
    - atreides pass
    - richese pass
    - expect:
        emperor: {hand: [truthtrance, snooper], spice: 8}
