title: Once the Ixians have played their special Karama, their turn has started and Juice of Sapho goes after them
cites:
  - ixians.sapho
  - juice-of-sapho.started-turn-protected
from: ../openings/sapho-is-bought-beside-the-ixians.yaml
steps:
  - until: {phase: shipment, faction: ixians}
branches:
  before it:
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - expect:
        public: {queue: {current: emperor, waiting: [ixians, richese]}}
    - ixians special-karama: {route: [wind-pass@15]}
      refused: ixians.special-karama
  after it:
    - ixians special-karama: {route: [wind-pass@15]}
    - until: {phase: shipment, faction: ixians}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - expect:
        public: {queue: {current: ixians, waiting: [emperor, richese]}}
