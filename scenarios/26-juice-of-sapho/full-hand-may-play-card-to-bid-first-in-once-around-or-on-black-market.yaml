title: A full hand may play the card to bid first in Once Around or on the Black Market, but not in silence
cites:
  - juice-of-sapho.frees-hand-slot
  - juice-of-sapho.silent: choam-richese p5
from: ../openings/sapho-is-bought-in-the-advanced-game.yaml
steps:
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {turn: 2, phase: storm}
branches:
  first in once around:
    - until: {prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - emperor juice-of-sapho: {mode: first, scope: auction}
    - emperor bid: 2
    - fremen pass
    - atreides pass
    - richese pass
    - expect:
        emperor: {hand-size: 4, spice: 5}
  the black market:
    - until: {prompt: black-market}
    - richese black-market: {card: snooper, method: normal}
    - fremen bid: 1
    - emperor juice-of-sapho: {mode: last, scope: auction}
    - richese pass
    - atreides pass
    - emperor bid: 2
    - richese pass
    - atreides pass
    - fremen pass
    - expect:
        emperor: {hand-size: 4, spice: 5}
        richese: {spice: 8}
  silent:
    - until: {prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: silent}
    - emperor juice-of-sapho: {mode: first, scope: auction}
      refused: juice-of-sapho.silent
