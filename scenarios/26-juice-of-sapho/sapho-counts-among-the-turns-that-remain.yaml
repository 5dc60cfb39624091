title: First and last are measured among the turns not yet taken, and a finished turn cannot be moved
cites:
  - juice-of-sapho.among-remaining
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - until: {phase: shipment, faction: richese}
branches:
  first after one turn is over:
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - until: {prompt: shipment}
    - expect:
        public: {queue: {done: [fremen], current: emperor, waiting: [richese, atreides]}}
  last from its own unstarted turn:
    - richese done
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - until: {prompt: shipment}
    - expect:
        public: {queue: {done: [fremen, richese], current: atreides, waiting: [emperor]}}
  not once its turn is over:
    - richese done
    - emperor done
    - emperor juice-of-sapho: {mode: first, scope: shipment}
      refused: juice-of-sapho.among-remaining
    - emperor juice-of-sapho: {mode: last, scope: shipment}
      refused: juice-of-sapho.among-remaining
    - expect:
        emperor: {hand: [truthtrance, juice-of-sapho]}
        public: {queue: {done: [fremen, richese, emperor], current: atreides, waiting: []}}
