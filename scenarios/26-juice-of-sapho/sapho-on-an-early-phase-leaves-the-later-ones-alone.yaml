title: A place taken in Charity, Bidding or Revival is gone in the next phase that has an order, and in the same phase of the next turn
cites:
  - juice-of-sapho.scope
  - juice-of-sapho.storm-order-unchanged
from: ../openings/sapho-is-bought-in-the-advanced-game.yaml
branches:
  first in charity:
    - until: {turn: 2, phase: charity, faction: fremen}
    - emperor juice-of-sapho: {mode: first, scope: charity}
    - until: {phase: revival, faction: fremen}
    - expect:
        public: {queue: {done: [], current: fremen, waiting: [richese, emperor, atreides]}}
    - until: {turn: 3, phase: charity, faction: fremen}
    - expect:
        public: {queue: {done: [], current: fremen, waiting: [richese, emperor, atreides]}}
  last in charity:
    - until: {turn: 2, phase: charity, faction: fremen}
    - emperor juice-of-sapho: {mode: last, scope: charity}
    - until: {phase: revival, faction: fremen}
    - expect:
        public: {queue: {done: [], current: fremen, waiting: [richese, emperor, atreides]}}
    - until: {turn: 3, phase: charity, faction: fremen}
    - expect:
        public: {queue: {done: [], current: fremen, waiting: [richese, emperor, atreides]}}
  first in revival:
    - until: {turn: 2, phase: revival, faction: fremen}
    - emperor juice-of-sapho: {mode: first, scope: revival}
    - until: {phase: shipment, faction: fremen}
    - expect:
        public: {queue: {done: [], current: fremen, waiting: [richese, emperor, atreides]}}
    - until: {turn: 3, phase: revival, faction: fremen}
    - expect:
        public: {queue: {done: [], current: fremen, waiting: [richese, emperor, atreides]}}
  last in revival:
    - until: {turn: 2, phase: revival, faction: fremen}
    - emperor juice-of-sapho: {mode: last, scope: revival}
    - until: {phase: shipment, faction: fremen}
    - expect:
        public: {queue: {done: [], current: fremen, waiting: [richese, emperor, atreides]}}
    - until: {turn: 3, phase: revival, faction: fremen}
    - expect:
        public: {queue: {done: [], current: fremen, waiting: [richese, emperor, atreides]}}
  first in bidding:
    - emperor juice-of-sapho: {mode: first, scope: bidding}
    - until: {phase: revival, faction: fremen}
    - expect:
        public: {queue: {done: [], current: fremen, waiting: [richese, emperor, atreides]}}
    - until: {turn: 2, prompt: bid}
    - expect:
        public: {prompt.factions: [fremen]}
