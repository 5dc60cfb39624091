title: A holder who is already next cannot go first, in shipment or in bidding
cites:
  - juice-of-sapho.no-op-refused
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - fremen bid: 1
  - richese pass
  - emperor pass
  - atreides pass
  - richese bid: 1
  - emperor pass
  - atreides pass
  - fremen pass  # the Emperor opens on the last card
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
