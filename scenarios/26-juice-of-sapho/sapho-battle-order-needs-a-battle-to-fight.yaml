title: A holder with no battle left cannot reorder the choosing
cites:
  - juice-of-sapho.battle-order
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {forces: 1, to: sietch-tabr}
  - until: {phase: battle, faction: fremen}
  - emperor juice-of-sapho: {mode: first, scope: battle-order}
    refused: juice-of-sapho.battle-order
  - emperor juice-of-sapho: {mode: last, scope: battle-order}
    refused: juice-of-sapho.battle-order
