title: In Charity or Revival the card cannot name another phase's order
cites:
  - juice-of-sapho.scope
from: ../openings/sapho-is-bought-in-the-advanced-game.yaml
steps:
  - until: {phase: revival, faction: fremen}
  - emperor juice-of-sapho: {mode: first, scope: charity}
    refused: juice-of-sapho.scope
  - emperor juice-of-sapho: {mode: first, scope: shipment}
    refused: juice-of-sapho.scope
  - emperor juice-of-sapho: {mode: first, scope: bidding}
    refused: juice-of-sapho.scope
  - until: {turn: 2, phase: charity, faction: fremen}
  - emperor juice-of-sapho: {mode: last, scope: revival}
    refused: juice-of-sapho.scope
  - emperor juice-of-sapho: {mode: first, scope: bidding}
    refused: juice-of-sapho.scope
  - expect:
      emperor: {hand: [truthtrance, juice-of-sapho]}
