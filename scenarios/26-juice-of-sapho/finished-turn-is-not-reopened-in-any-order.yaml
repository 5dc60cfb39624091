title: A holder whose Charity, Revival or Shipment turn is over, or who has had its Once Around bid, can go neither first nor last
cites:
  - juice-of-sapho.among-remaining
  - juice-of-sapho.no-extra-action
from: ../openings/sapho-is-bought-in-the-advanced-game.yaml
branches:
  charity:
    - until: {turn: 2, phase: charity, faction: atreides}
    - emperor juice-of-sapho: {mode: last, scope: charity}
      refused: juice-of-sapho.among-remaining
    - emperor juice-of-sapho: {mode: first, scope: charity}
      refused: juice-of-sapho.no-extra-action
  revival:
    - until: {turn: 2, phase: revival, faction: atreides}
    - emperor juice-of-sapho: {mode: last, scope: revival}
      refused: juice-of-sapho.among-remaining
    - emperor juice-of-sapho: {mode: first, scope: revival}
      refused: juice-of-sapho.no-extra-action
  shipment:
    - until: {turn: 2, phase: shipment, faction: atreides}
    - emperor juice-of-sapho: {mode: last, scope: shipment}
      refused: juice-of-sapho.among-remaining
    - emperor juice-of-sapho: {mode: first, scope: shipment}
      refused: juice-of-sapho.no-extra-action
  once around, after a pass:
    - until: {turn: 2, prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: once-around, direction: counterclockwise}
    - emperor pass
    - atreides bid: 2
    - emperor juice-of-sapho: {mode: last, scope: auction}
      refused: juice-of-sapho.no-extra-action
    - emperor juice-of-sapho: {mode: first, scope: auction}
      refused: juice-of-sapho.among-remaining
  once around, after a bid:
    - until: {turn: 2, prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: once-around, direction: counterclockwise}
    - emperor bid: 1
    - atreides bid: 2
    - emperor juice-of-sapho: {mode: last, scope: auction}
      refused: juice-of-sapho.no-extra-action
    - emperor juice-of-sapho: {mode: first, scope: auction}
      refused: juice-of-sapho.among-remaining
