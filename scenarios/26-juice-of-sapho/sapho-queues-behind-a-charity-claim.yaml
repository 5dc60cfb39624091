title: A faction that has claimed Charity finishes its turn before the holder goes first
cites:
  - juice-of-sapho.started-turn-protected
  - juice-of-sapho.charity: revised-2.3 p6
from: ../openings/sapho-is-bought-in-the-advanced-game.yaml
steps:
  - until: {turn: 2, phase: charity, faction: fremen}
  - fremen bribe: {to: atreides, spice: 3}
  - fremen claim-charity
branches:
  first:
    - emperor juice-of-sapho: {mode: first, scope: charity}
    - expect:
        public: {queue: {done: [], current: fremen, waiting: [emperor, richese, atreides]}}
        fremen: {spice: 2}
  last:
    - emperor juice-of-sapho: {mode: last, scope: charity}
    - expect:
        public: {queue: {done: [], current: fremen, waiting: [richese, atreides, emperor]}}
