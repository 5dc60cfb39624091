title: A holder who is last on a later card stays last in every round of it
cites:
  - juice-of-sapho.ordinary-auction
  - juice-of-sapho.ordinary-auction.no-purchase-right: rulebook p8
  - juice-of-sapho.next-opener-unchanged: choam-richese p6
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - fremen bid: 1
  - richese pass
  - emperor pass
  - atreides pass
  - emperor juice-of-sapho: {mode: last, scope: auction}
  - richese bid: 1
  - atreides bid: 2
  - fremen pass
  - emperor bid: 3
  - richese bid: 4
  - atreides bid: 5
  - fremen pass
  - expect:
      public: {prompt.factions: [emperor]}
branches:
  it gives up:
    - emperor pass
    - richese pass
    - expect:
        atreides: {spice: 5, hand-size: 2}
        emperor: {spice: 15, hand: [truthtrance]}
        public: {prompt.factions: [emperor], auction.remaining: 0}
  it raises and is passed:
    - emperor bid: 6
    - richese pass
    - atreides pass
    - fremen pass
    - expect:
        emperor: {spice: 4, hand-size: 2}
        public: {prompt.factions: [emperor], auction.remaining: 0}
