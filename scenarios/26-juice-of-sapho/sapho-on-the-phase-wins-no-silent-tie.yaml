title: A holder who is first for the phase still loses a Silent tie by storm order
cites:
  - richese.silent.winner: choam-richese p5
  - juice-of-sapho.storm-order-unchanged
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: last
  - emperor juice-of-sapho: {mode: first, scope: bidding}
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {prompt: bid, faction: richese}
  - richese bid: 2  # the row is sold, and no hand is full
  - until: {prompt: offer}
  - richese offer: {card: ornithopter, method: silent}
  - emperor bid: 2
  - fremen bid: 2
  - richese pass
  - atreides pass
  - expect:
      fremen: {hand: [truthtrance, ornithopter]}
      emperor: {spice: 13}  # 9 + 1 + 1 + 2 for the ordinary cards
