title: Going last gives no second move, and has no bearing on a move that is refused for its range
cites:
  - juice-of-sapho.no-extra-action
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: polar-sink}
branches:
  a second move:
    - emperor move: {forces: 1, from: polar-sink, to: arsunt@11}
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - atreides done
    - emperor move: {forces: 1, from: polar-sink, to: arsunt@11}
      refused: juice-of-sapho.no-extra-action
  a first move that is too long:
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - atreides done
    - emperor move: {forces: 1, from: polar-sink, to: carthag}
      refused: movement.on-foot
      without: [juice-of-sapho.no-extra-action]
  a second move with the card unplayed:
    - emperor move: {forces: 1, from: polar-sink, to: arsunt@11}
    - emperor move: {forces: 1, from: polar-sink, to: arsunt@11}
      refused: movement.one-group
      without: [juice-of-sapho.no-extra-action, ornithopter.two-groups]
