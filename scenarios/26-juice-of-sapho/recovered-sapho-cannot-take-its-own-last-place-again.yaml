title: A holder who is last by the card and recovers it would change nothing by going last again
cites:
  - juice-of-sapho.no-op-refused
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: first
  - richese offer: {card: nullentropy-box, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: fremen}
  - emperor juice-of-sapho: {mode: last, scope: shipment}
  - emperor nullentropy-box
  - emperor take-card: juice-of-sapho
  - emperor juice-of-sapho: {mode: last, scope: shipment}
    refused: juice-of-sapho.no-op-refused
  - expect:
      emperor: {hand: [truthtrance, juice-of-sapho]}
