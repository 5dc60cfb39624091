title: A holder who is last in Once Around still has its bid after everyone else has passed
cites:
  - juice-of-sapho.once-around.last: choam-richese p11
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - until: {turn: 2, phase: storm}
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: distrans, method: once-around, direction: counterclockwise}
  - emperor juice-of-sapho: {mode: last, scope: auction}
  - atreides pass
  - fremen pass
  - richese pass
branches:
  it bids 1:
    - emperor bid: 1
    - expect:
        emperor: {hand: [truthtrance, distrans], spice: 8}
        richese: {spice: 7}
  it passes too:
    - emperor pass
    - richese unsold: keep
    - expect:
        richese: {hand: [snooper, distrans], spice: 6}
