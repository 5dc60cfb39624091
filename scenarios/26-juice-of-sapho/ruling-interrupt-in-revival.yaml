title: Under the ruling interrupt a paused Revival turn resumes with its limit as it stood
cites:
  - juice-of-sapho.started-turn-protected
  - juice-of-sapho.revival: revised-2.3 p7
from: ../openings/sapho-holder-has-forces-to-revive.yaml
rulings: {sapho-other-started-turn: interrupt}
branches:
  first:
    - fremen revive: 2
    - emperor juice-of-sapho: {mode: first, scope: revival}
    - emperor revive: 3
    - emperor done
    - fremen revive: 1
    - fremen done
    - expect:
        fremen: {tanks: 0}
        emperor: {tanks: 1, spice: 1}
        public: {queue: {done: [emperor, fremen], current: richese, waiting: [atreides]}}
