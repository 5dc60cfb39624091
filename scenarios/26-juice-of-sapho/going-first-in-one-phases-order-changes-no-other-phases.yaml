title: Going first in one phase's order changes no other phase's
cites:
  - juice-of-sapho.scope
  - juice-of-sapho.storm-order-unchanged
from: ../openings/sapho-is-bought-in-the-advanced-game.yaml
branches:
  bidding and then revival:
    - emperor juice-of-sapho: {mode: first, scope: bidding}
    - until: {prompt: revival}
    - expect:
        public: {queue: {done: [], current: fremen, waiting: [richese, emperor, atreides]}, order: [fremen, richese, emperor, atreides], storm: 1}
    - until: {prompt: shipment}
    - expect:
        public: {queue: {done: [], current: fremen, waiting: [richese, emperor, atreides]}, order: [fremen, richese, emperor, atreides], storm: 1}
  revival and then shipment:
    - until: {phase: revival, faction: fremen}
    - emperor juice-of-sapho: {mode: first, scope: revival}
    - expect:
        public: {order: [fremen, richese, emperor, atreides]}
    - until: {prompt: shipment}
    - expect:
        public: {queue: {done: [], current: fremen, waiting: [richese, emperor, atreides]}, order: [fremen, richese, emperor, atreides], storm: 1}
    - until: {turn: 2, prompt: revival}
    - expect:
        public: {queue.current: fremen}
  charity and then bidding:
    - until: {turn: 2, phase: charity, faction: fremen}
    - emperor juice-of-sapho: {mode: first, scope: charity}
    - until: {prompt: bid}
    - expect:
        public: {prompt.factions: [fremen]}
    - until: {turn: 3, prompt: charity}
    - expect:
        public: {queue.current: fremen}
