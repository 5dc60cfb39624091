title: The standing bid and the passes since it survive a change of order
cites:
  - juice-of-sapho.ordinary-auction
  - juice-of-sapho.no-extra-action
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
deal:
  treachery: [lasgun]
steps:
  - fremen bid: 2
branches:
  first:
    - emperor juice-of-sapho: {mode: first, scope: auction}
    - expect:
        public: {prompt.name: bid, prompt.factions: [emperor], auction: {bid: 2, bidder: fremen}}
    - emperor pass
    - richese pass
    - atreides pass
    - expect:
        fremen: {hand: [truthtrance, lasgun], spice: 1}
        emperor: {spice: 11}
  last after a pass:
    - richese pass
    - emperor juice-of-sapho: {mode: last, scope: auction}
    - atreides pass
    - emperor pass
    - expect:
        fremen: {hand: [truthtrance, lasgun], spice: 1}
