title: A holder who is already next cannot go first, in shipment or in bidding
cites:
  - juice-of-sapho.no-op-refused
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - fremen pass
  - richese pass
  - emperor juice-of-sapho: {mode: first, scope: auction}
    refused: juice-of-sapho.no-op-refused
  - until: {phase: shipment, faction: richese}
branches:
  on its own turn:
    - richese done
    - emperor juice-of-sapho: {mode: first, scope: shipment}
      refused: juice-of-sapho.no-op-refused
    - expect:
        emperor: {hand: [truthtrance, juice-of-sapho]}
  directly behind a started turn:
    - richese ship: {forces: 1, to: habbanya-sietch}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
      refused: juice-of-sapho.no-op-refused
