title: In Charity and Revival first means next, and a finished turn cannot be moved
cites:
  - juice-of-sapho.among-remaining
  - juice-of-sapho.charity: revised-2.3 p6
  - juice-of-sapho.revival: revised-2.3 p7
from: ../openings/sapho-is-bought-in-the-advanced-game.yaml
branches:
  a late first in revival:
    - until: {phase: revival, faction: richese}
    - emperor juice-of-sapho: {mode: first, scope: revival}
    - expect:
        public: {queue: {done: [fremen], current: emperor, waiting: [richese, atreides]}}
  a late first in charity:
    - until: {turn: 2, phase: charity, faction: richese}
    - emperor juice-of-sapho: {mode: first, scope: charity}
    - expect:
        public: {queue: {done: [fremen], current: emperor, waiting: [richese, atreides]}}
  last from its own revival turn:
    - until: {phase: revival, faction: emperor}
    - emperor juice-of-sapho: {mode: last, scope: revival}
    - expect:
        public: {queue: {done: [fremen, richese], current: atreides, waiting: [emperor]}}
  revival is finished:
    - until: {phase: revival, faction: atreides}
    - emperor juice-of-sapho: {mode: last, scope: revival}
      refused: juice-of-sapho.among-remaining
    - emperor juice-of-sapho: {mode: first, scope: revival}
      refused: juice-of-sapho.among-remaining
  charity is finished:
    - until: {turn: 2, phase: charity, faction: atreides}
    - emperor juice-of-sapho: {mode: last, scope: charity}
      refused: juice-of-sapho.among-remaining
    - emperor juice-of-sapho: {mode: first, scope: charity}
      refused: juice-of-sapho.among-remaining
