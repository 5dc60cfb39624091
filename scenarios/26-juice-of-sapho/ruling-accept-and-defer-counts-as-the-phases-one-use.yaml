title: Under the rulings accept-and-defer and once-per-phase a use that waits is the phase's one use, and stands though the card is taken
cites:
  - juice-of-sapho.clean-boundary
  - juice-of-sapho.reuse
from: ../openings/sapho-and-semuta-drug-are-in-rival-hands.yaml
rulings: {sapho-while-pending: accept-and-defer, sapho-repeated-use: once-per-phase}
steps:
  - fremen done
  - richese ship: {no-field: 3, to: habbanya-sietch}
  - until: {prompt: cancel-richese-no-field}
  - emperor juice-of-sapho: {mode: last, scope: shipment}
  - atreides semuta-drug: juice-of-sapho
  - until: {prompt: cancel-richese-no-field}
  - atreides juice-of-sapho: {mode: first, scope: shipment}
    refused: juice-of-sapho.reuse
  - until: {prompt: shipment}
  - expect:
      public: {queue: {done: [fremen], current: richese, waiting: [atreides, emperor]}}
