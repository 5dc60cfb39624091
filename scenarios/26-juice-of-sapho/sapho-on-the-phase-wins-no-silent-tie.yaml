title: A holder who is first for the phase still loses a Silent tie by storm order
cites:
  - richese.silent.winner: choam-richese p5
  - juice-of-sapho.storm-order-unchanged
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: last
  - emperor juice-of-sapho: {mode: first, scope: bidding}
  - emperor pass
  - fremen pass
  - richese pass
  - atreides pass
  - richese offer: {card: ornithopter, method: silent}
  - emperor bid: 2
  - fremen bid: 2
  - richese pass
  - atreides pass
  - expect:
      fremen: {hand: [truthtrance, ornithopter]}
      emperor: {spice: 9}
