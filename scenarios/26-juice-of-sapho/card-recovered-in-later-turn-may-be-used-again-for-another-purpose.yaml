title: A card recovered in a later turn may be used again for another purpose
cites:
  - juice-of-sapho.reuse
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - emperor juice-of-sapho: {mode: last, scope: auction}
  - until: {turn: 2, phase: storm}
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: nullentropy-box, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: fremen}
  - emperor nullentropy-box
  - emperor take-card: juice-of-sapho
  - emperor juice-of-sapho: {mode: last, scope: shipment}
  - expect:
      public: {queue: {done: [], current: fremen, waiting: [richese, atreides, emperor]}, discards.treachery: juice-of-sapho}
