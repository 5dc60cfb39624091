title: The holder moves to the front or back of the circle for one card, and the next opener is unchanged
cites:
  - juice-of-sapho.ordinary-auction
  - juice-of-sapho.next-opener-unchanged: choam-richese p6
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
deal:
  treachery: [lasgun]
branches:
  first, round after round:
    - emperor juice-of-sapho: {mode: first, scope: auction}
    - expect:
        public: {prompt.name: bid, prompt.factions: [emperor], auction.card: hidden}
    - emperor bid: 1
    - fremen bid: 2
    - richese pass
    - atreides pass
    - emperor bid: 3
    - fremen pass
    - richese pass
    - atreides pass
    - expect:
        emperor: {hand: [truthtrance, lasgun], spice: 6}
        public: {prompt.name: bid, prompt.factions: [richese]}
    - richese pass
    - expect:
        public: {prompt.name: bid, prompt.factions: [emperor]}
  last:
    - emperor juice-of-sapho: {mode: last, scope: auction}
    - fremen pass
    - richese pass
    - expect:
        public: {prompt.name: bid, prompt.factions: [atreides]}
    - atreides pass
    - emperor bid: 1
    - fremen pass
    - richese pass
    - atreides pass
    - expect:
        emperor: {hand: [truthtrance, lasgun], spice: 8}
        public: {prompt.name: bid, prompt.factions: [richese]}
    - richese pass
    - expect:
        public: {prompt.name: bid, prompt.factions: [emperor]}
