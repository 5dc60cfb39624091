title: Under the ruling one-circuit the holder is first or last for one trip round the table, and then bids at its usual place
cites:
  - juice-of-sapho.ordinary-auction
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
rulings: {sapho-cyclic-auction: one-circuit}
branches:
  first:
    - emperor juice-of-sapho: {mode: first, scope: auction}
    - emperor bid: 1
    - fremen bid: 2
    - richese bid: 3
    - atreides bid: 4
    - expect:
        public: {prompt.factions: [fremen]}
    - fremen pass
    - richese pass
    - emperor bid: 5
    - atreides pass
    - fremen pass
    - richese pass
    - expect:
        emperor: {spice: 4, hand-size: 2}
        public: {prompt.factions: [richese], auction.remaining: 1}
  last:
    - emperor juice-of-sapho: {mode: last, scope: auction}
    - fremen bid: 1
    - richese bid: 2
    - atreides bid: 3
    - emperor pass
    - fremen pass
    - richese bid: 4
    - expect:
        public: {prompt.factions: [emperor]}
  the high bidder is not asked, and everyone else is:
    - emperor juice-of-sapho: {mode: last, scope: auction}
    - fremen pass
    - richese pass
    - atreides pass
    - emperor bid: 1
    - fremen pass
    - richese pass
    - expect:
        public: {prompt.factions: [atreides], auction: {bid: 1, bidder: emperor}}
    - atreides pass
    - expect:
        emperor: {spice: 8, hand-size: 2}
  a bidder who has passed is not asked again without a raise:
    - emperor juice-of-sapho: {mode: first, scope: auction}
    - emperor pass
    - fremen pass
    - richese pass
    - atreides bid: 1
    - fremen pass
    - richese pass
    - emperor pass
    - expect:
        atreides: {spice: 9, hand-size: 2}
  a use on the phase is not cut short:
    - emperor juice-of-sapho: {mode: first, scope: bidding}
    - emperor bid: 1
    - fremen bid: 2
    - richese pass
    - atreides pass
    - expect:
        public: {prompt.factions: [emperor]}
