title: A turn that a move alone, a token or a free shipment has started is finished before the holder goes first
cites:
  - juice-of-sapho.started-turn-protected
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
branches:
  a move alone:
    - until: {phase: shipment, faction: fremen}
    - fremen move: {forces: 1, from: sietch-tabr, to: plastic-basin@14}
    - until: {phase: shipment, faction: fremen}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - expect:
        public: {queue: {current: fremen, waiting: [emperor, richese, atreides]}}
  a free shipment:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 1, to: the-great-flat}
    - until: {phase: shipment, faction: fremen}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - expect:
        public: {queue: {current: fremen, waiting: [emperor, richese, atreides]}}
  a token:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 0, to: carthag}
    - until: {phase: shipment, faction: richese}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
      refused: juice-of-sapho.started-turn-protected
