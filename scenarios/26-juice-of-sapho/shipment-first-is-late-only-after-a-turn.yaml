title: With no Guild seated, a move in the shipment order is in doubt only as a first after a finished turn
cites:
  - juice-of-sapho.among-remaining
  - juice-of-sapho.movement: rulebook p9
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - until: {phase: shipment, faction: fremen}
branches:
  first before any turn:
    - emperor juice-of-sapho: {mode: first, scope: shipment}
      without: [sapho-late-first, juice-of-sapho.guild-choice-stands]
    - expect:
        public: {queue: {done: [], current: emperor, waiting: [fremen, richese, atreides]}}
  first after a turn:
    - fremen done
    - emperor juice-of-sapho: {mode: first, scope: shipment}
      applies: [sapho-late-first]
    - expect:
        public: {queue: {done: [fremen], current: emperor, waiting: [richese, atreides]}}
  last after a turn:
    - fremen done
    - emperor juice-of-sapho: {mode: last, scope: shipment}
      without: [sapho-late-first, juice-of-sapho.last.after-guild, juice-of-sapho.guild-choice-stands]
    - expect:
        public: {queue: {done: [fremen], current: richese, waiting: [atreides, emperor]}}
