title: A holder placed for the Bidding phase keeps that place after it buys a card, and after a rival does
cites:
  - juice-of-sapho.bidding-phase
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
branches:
  first:
    - emperor juice-of-sapho: {mode: first, scope: bidding}
    - emperor bid: 1
    - fremen pass
    - richese pass
    - atreides pass
    - expect:
        public: {prompt.factions: [emperor], auction.remaining: 1}
    - emperor pass
    - richese bid: 1
    - atreides pass
    - fremen pass
    - emperor pass
    - expect:
        public: {prompt.factions: [emperor], auction.remaining: 0}
  last:
    - emperor juice-of-sapho: {mode: last, scope: bidding}
    - fremen pass
    - richese pass
    - atreides pass
    - emperor bid: 1
    - fremen pass
    - richese pass
    - atreides pass
    - richese pass
    - atreides pass
    - fremen pass
    - expect:
        public: {prompt.factions: [emperor], auction.remaining: 1}
