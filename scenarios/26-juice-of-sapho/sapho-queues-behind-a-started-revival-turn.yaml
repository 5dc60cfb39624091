title: A faction that has begun to revive finishes before the holder goes first
cites:
  - juice-of-sapho.started-turn-protected
  - juice-of-sapho.revival: revised-2.3 p7
from: ../openings/sapho-holder-has-forces-to-revive.yaml
steps:
  - fremen revive: {forces: 1}
branches:
  first:
    - emperor juice-of-sapho: {mode: first, scope: revival}
    - fremen revive: {forces: 2}
    - expect:
        public: {queue: {done: [], current: fremen, waiting: [emperor, richese, atreides]}}
        fremen: {tanks: 0}
  last:
    - emperor juice-of-sapho: {mode: last, scope: revival}
    - expect:
        public: {queue: {done: [], current: fremen, waiting: [richese, atreides, emperor]}}
