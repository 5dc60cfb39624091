title: Only the faction that holds the card can play it, and only once
cites:
  - juice-of-sapho.must-be-free
  - juice-of-sapho.persists
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - until: {phase: shipment, faction: fremen}
  - atreides juice-of-sapho: {mode: first, scope: shipment}
    refused: juice-of-sapho.must-be-free
  - emperor juice-of-sapho: {mode: last, scope: shipment}
  - until: {prompt: shipment}
  - emperor juice-of-sapho: {mode: last, scope: shipment}
    refused: [juice-of-sapho.must-be-free, juice-of-sapho.persists]
  - emperor juice-of-sapho: {mode: first, scope: shipment}
    refused: juice-of-sapho.must-be-free
  - expect:
      public: {queue: {done: [], current: fremen, waiting: [richese, atreides, emperor]}, discards.size: 1}
  - fremen done
  - richese done
  - atreides done
  - expect:
      public: {queue: {done: [fremen, richese, atreides], current: emperor, waiting: []}}
