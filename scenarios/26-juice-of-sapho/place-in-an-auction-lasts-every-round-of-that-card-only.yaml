title: A holder who goes first in an ordinary auction is first in its second round too, and not for the next card
cites:
  - juice-of-sapho.ordinary-auction
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - emperor juice-of-sapho: {mode: first, scope: auction}
  - emperor bid: 1
  - fremen bid: 2
  - richese pass
  - atreides bid: 3
  - expect:
      public: {prompt.factions: [emperor]}
  - emperor pass
  - fremen pass
  - richese pass
  - expect:
      public: {prompt.factions: [richese], auction.remaining: 1}
