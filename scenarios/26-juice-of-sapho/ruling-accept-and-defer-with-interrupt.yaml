title: Under the rulings accept-and-defer and interrupt the declared shipment lands before its turn is paused
cites:
  - juice-of-sapho.clean-boundary
  - juice-of-sapho.started-turn-protected
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
rulings: {sapho-while-pending: accept-and-defer, sapho-other-started-turn: interrupt}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: habbanya-sietch}
  - until: {prompt: cancel-richese-no-field}
  - emperor juice-of-sapho: {mode: first, scope: shipment}
  - until: {prompt: shipment}
  - expect:
      richese: {no-field.value: 3, spice: 5}
      public: {queue: {done: [fremen], current: emperor, waiting: [richese, atreides]}}
  - emperor done
  - richese ship: {forces: 1, to: carthag}
    refused: shipment.one
