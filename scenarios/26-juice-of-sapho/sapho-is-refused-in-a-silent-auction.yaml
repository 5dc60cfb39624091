title: The card is refused in a Silent auction, shows no bid, and leaves the tie to storm order
cites:
  - juice-of-sapho.silent: choam-richese p5
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - fremen bid: 2
  - emperor juice-of-sapho: {mode: first, scope: auction}
    refused: juice-of-sapho.silent
  - emperor juice-of-sapho: {mode: last, scope: auction}
    refused: juice-of-sapho.silent
  - expect:
      emperor: {hand: [truthtrance, juice-of-sapho], factions.fremen.sealed-bid: hidden}
  - emperor bid: 2
  - richese pass
  - atreides pass
  - expect:
      fremen: {hand: [truthtrance, ornithopter]}
      emperor: {spice: 9}
