title: Under the ruling reorders-ties the holder is first or last among equal Silent bids, and sees none of them
cites:
  - juice-of-sapho.silent: choam-richese p5
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
rulings: {sapho-silent-ties: reorders-ties}
steps:
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
branches:
  first wins a tie:
    - fremen bid: 2
    - emperor juice-of-sapho: {mode: first, scope: auction}
    - expect:
        emperor: {hand: [truthtrance], factions.fremen.sealed-bid: hidden}
    - emperor bid: 2
    - richese pass
    - atreides pass
    - expect:
        emperor: {hand: [truthtrance, ornithopter], spice: 7}
  last loses a tie, though the holder has already bid:
    - emperor bid: 2
    - emperor juice-of-sapho: {mode: last, scope: auction}
    - fremen pass
    - richese pass
    - atreides bid: 2
    - expect:
        atreides: {hand: [karama, ornithopter]}
        emperor: {spice: 9}
  a higher bid still wins:
    - emperor juice-of-sapho: {mode: first, scope: auction}
    - emperor bid: 2
    - fremen pass
    - richese pass
    - atreides bid: 3
    - expect:
        atreides: {hand: [karama, ornithopter]}
