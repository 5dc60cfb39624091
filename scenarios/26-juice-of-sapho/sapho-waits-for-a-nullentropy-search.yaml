title: The order cannot change during a Nullentropy Box search
cites:
  - juice-of-sapho.clean-boundary
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: first
  - richese offer: {card: nullentropy-box, method: silent}
  - atreides bid: 1
  - until: {phase: shipment, faction: fremen}
  - fremen truthtrance: {ask: atreides, whether: {holds: karama}}
  - atreides answer: yes
  - atreides nullentropy-box
  - emperor juice-of-sapho: {mode: first, scope: shipment}
    refused: [juice-of-sapho.clean-boundary, nullentropy-box.must-take]
  - atreides take-card: truthtrance
  - emperor juice-of-sapho: {mode: first, scope: shipment}
  - expect:
      public: {queue: {done: [], current: emperor, waiting: [fremen, richese, atreides]}}
