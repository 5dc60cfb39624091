title: A scope that is finished, still to come or of the wrong kind is refused, and the card is kept
cites:
  - juice-of-sapho.scope
  - juice-of-sapho.one-mode
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - emperor juice-of-sapho: {mode: first, scope: shipment}
    refused: juice-of-sapho.scope
  - until: {phase: shipment, faction: fremen}
  - emperor juice-of-sapho: {mode: first, scope: auction}
    refused: juice-of-sapho.scope
  - emperor juice-of-sapho: {mode: first, scope: bidding}
    refused: juice-of-sapho.scope
  - emperor juice-of-sapho: {mode: last, scope: battle-order}
    refused: juice-of-sapho.scope
  - emperor juice-of-sapho: {mode: aggressor, scope: battle}
    refused: juice-of-sapho.scope
  - emperor juice-of-sapho: {mode: first, scope: truthtrance}
    refused: [juice-of-sapho.scope, juice-of-sapho.truthtrance]
  - emperor juice-of-sapho: {mode: aggressor, scope: shipment}
    refused: juice-of-sapho.one-mode
  - expect:
      emperor: {hand: [truthtrance, juice-of-sapho]}
      public: {queue: {done: [], current: fremen, waiting: [richese, emperor, atreides]}, discards.size: 0}
  - until: collection
  - emperor juice-of-sapho: {mode: last, scope: shipment}
    refused: juice-of-sapho.scope
