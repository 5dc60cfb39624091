title: A holder may change its place with no spice, no claim to make and nothing to revive
cites:
  - juice-of-sapho.charity: revised-2.3 p6
  - juice-of-sapho.revival: revised-2.3 p7
  - juice-of-sapho.movement: rulebook p9
  - juice-of-sapho.ordinary-auction
from: ../openings/sapho-is-bought-in-the-advanced-game.yaml
branches:
  rich, charity:
    - until: {turn: 2, phase: charity, faction: fremen}
    - emperor juice-of-sapho: {mode: first, scope: charity}
    - expect:
        public: {queue: {done: [], current: emperor, waiting: [fremen, richese, atreides]}}
  empty tanks, revival:
    - until: {turn: 2, phase: revival, faction: fremen}
    - emperor juice-of-sapho: {mode: first, scope: revival}
    - expect:
        public: {queue: {done: [], current: emperor, waiting: [fremen, richese, atreides]}}
  no spice, revival:
    - emperor bribe: {to: richese, spice: 9}
    - until: {turn: 2, phase: revival, faction: fremen}
    - emperor juice-of-sapho: {mode: first, scope: revival}
    - expect:
        public: {queue: {done: [], current: emperor, waiting: [fremen, richese, atreides]}}
  no spice, shipment:
    - emperor bribe: {to: richese, spice: 9}
    - until: {turn: 2, phase: shipment, faction: fremen}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - expect:
        public: {queue: {done: [], current: emperor, waiting: [fremen, richese, atreides]}}
  no spice, an auction:
    - emperor bribe: {to: richese, spice: 9}
    - emperor juice-of-sapho: {mode: first, scope: auction}
    - expect:
        public: {prompt: {name: bid, factions: [emperor]}}
