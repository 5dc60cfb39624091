title: The card is refused in a Silent Black Market auction, before or after the holder's bid
cites:
  - juice-of-sapho.silent: choam-richese p5
from: ../openings/sapho-is-bought-in-the-advanced-game.yaml
steps:
  - until: {turn: 2, phase: bidding}
  - richese black-market: {card: snooper, method: silent}
  - until: {prompt: bid}
  - emperor juice-of-sapho: {mode: first, scope: auction}
    refused: juice-of-sapho.silent
  - emperor juice-of-sapho: {mode: last, scope: auction}
    refused: juice-of-sapho.silent
  - emperor bid: 1
  - emperor juice-of-sapho: {mode: first, scope: auction}
    refused: juice-of-sapho.silent
