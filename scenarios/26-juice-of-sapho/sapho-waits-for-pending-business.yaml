title: The order cannot change inside a response window or before a Truthtrance is answered
cites:
  - juice-of-sapho.clean-boundary
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
branches:
  a shipment that may yet be cancelled:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: habbanya-sietch}
    - until: {prompt: cancel-richese-no-field}
    - emperor juice-of-sapho: {mode: last, scope: shipment}
      refused: juice-of-sapho.clean-boundary
    - until: {prompt: shipment}
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - until: {prompt: shipment}
    - expect:
        public: {queue: {done: [fremen], current: richese, waiting: [atreides, emperor]}}
        richese: {spice: 5, no-field.value: 3}  # 6 - 1, paid once
  an unanswered truthtrance:
    - until: {phase: shipment, faction: fremen}
    - fremen truthtrance: {ask: atreides, whether: {holds: karama}}
    - until: {prompt: answer}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
      refused: juice-of-sapho.clean-boundary
    - atreides answer: yes
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - expect:
        public: {queue: {done: [], current: emperor, waiting: [fremen, richese, atreides]}}
