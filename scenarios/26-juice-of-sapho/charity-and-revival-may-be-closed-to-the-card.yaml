title: Under the ruling never the card cannot be used in Advanced Charity or Revival
cites:
  - juice-of-sapho.charity: revised-2.3 p6
  - juice-of-sapho.revival: revised-2.3 p7
from: ../openings/sapho-is-bought-in-the-advanced-game.yaml
rulings: {sapho-charity-and-revival: never}
branches:
  revival:
    - until: {phase: revival, faction: fremen}
    - emperor juice-of-sapho: {mode: first, scope: revival}
      refused: juice-of-sapho.revival
    - emperor juice-of-sapho: {mode: last, scope: revival}
      refused: juice-of-sapho.revival
  charity:
    - until: {turn: 2, phase: charity, faction: fremen}
    - emperor juice-of-sapho: {mode: first, scope: charity}
      refused: juice-of-sapho.charity
    - emperor juice-of-sapho: {mode: last, scope: charity}
      refused: juice-of-sapho.charity
