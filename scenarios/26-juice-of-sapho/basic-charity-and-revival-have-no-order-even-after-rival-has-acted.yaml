title: Basic Charity and Revival have no order even after a rival has acted
cites:
  - juice-of-sapho.needs-turn-order
from: ../openings/sapho-is-bought-in-the-basic-game.yaml
steps:
  - fremen bid: 3  # all that they have
  - until: {prompt: revival}
  - fremen done
  - emperor juice-of-sapho: {mode: last, scope: revival}
    refused: juice-of-sapho.needs-turn-order
  - until: {turn: 2, prompt: charity}
  - fremen claim-charity
  - emperor juice-of-sapho: {mode: first, scope: charity}
    refused: juice-of-sapho.needs-turn-order
