title: The card is refused in Basic Charity and Basic Revival
cites:
  - juice-of-sapho.needs-turn-order
from: ../openings/sapho-is-bought-in-the-basic-game.yaml
steps:
  - until: {prompt: revival}
  - emperor juice-of-sapho: {mode: first, scope: revival}
    refused: juice-of-sapho.needs-turn-order
  - emperor juice-of-sapho: {mode: last, scope: revival}
    refused: juice-of-sapho.needs-turn-order
  - until: {turn: 2, prompt: charity}
  - emperor juice-of-sapho: {mode: first, scope: charity}
    refused: juice-of-sapho.needs-turn-order
  - emperor juice-of-sapho: {mode: last, scope: charity}
    refused: juice-of-sapho.needs-turn-order
  - expect:
      emperor: {hand: [kulon, juice-of-sapho]}
