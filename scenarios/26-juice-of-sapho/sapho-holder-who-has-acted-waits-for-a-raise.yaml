title: A holder who has passed or holds the high bid can use the card only after a raise
cites:
  - juice-of-sapho.ordinary-auction
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - fremen pass
  - richese pass
branches:
  after passing:
    - emperor pass
    - emperor juice-of-sapho: {mode: first, scope: auction}
      refused: juice-of-sapho.ordinary-auction
    - emperor juice-of-sapho: {mode: last, scope: auction}
      refused: juice-of-sapho.ordinary-auction
    - atreides bid: 1
    - fremen bid: 2
    - emperor juice-of-sapho: {mode: last, scope: auction}
    - richese pass
    - expect:
        public: {prompt.name: bid, prompt.factions: [atreides]}
  holding the high bid:
    - emperor bid: 1
    - emperor juice-of-sapho: {mode: first, scope: auction}
      refused: juice-of-sapho.ordinary-auction
    - emperor juice-of-sapho: {mode: last, scope: auction}
      refused: juice-of-sapho.ordinary-auction
    - atreides bid: 2
    - fremen bid: 3
    - emperor juice-of-sapho: {mode: last, scope: auction}
    - richese pass
    - expect:
        public: {prompt.name: bid, prompt.factions: [atreides], auction.bid: 3}
