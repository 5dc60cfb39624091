title: Juice of Sapho is refused in a Silent Black Market auction, before and after its holder's bid
cites:
  - juice-of-sapho.silent: choam-richese p5
from: ../openings/sapho-is-bought-in-the-advanced-game.yaml
steps:
  - until: {turn: 2, phase: storm}
  - until: {prompt: black-market}
  - richese black-market: {card: snooper, method: silent}
  - emperor juice-of-sapho: {mode: first, scope: auction}
    refused: juice-of-sapho.silent
  - emperor bid: 2
  - emperor juice-of-sapho: {mode: last, scope: auction}
    refused: juice-of-sapho.silent
  - fremen bid: 2
  - richese pass
  - atreides pass
  - expect:
      fremen: {hand: [truthtrance, snooper]}
      emperor: {hand: [truthtrance, juice-of-sapho], spice: 9}
