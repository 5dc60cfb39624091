title: Under the ruling reorders-ties a holder with a full hand makes room by playing the card, and bids in the Silent auction
cites:
  - juice-of-sapho.silent: choam-richese p5
  - juice-of-sapho.frees-hand-slot
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
rulings: {sapho-silent-ties: reorders-ties}
steps:
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - fremen bid: 1
  - emperor juice-of-sapho: {mode: first, scope: auction}
  - emperor bid: 1
  - richese pass
  - atreides pass
  - expect:
      emperor: {hand-size: 4, spice: 6}
