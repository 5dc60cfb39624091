title: A card that the last bidder also passes on is not sold, and ends the phase
cites:
  - juice-of-sapho.ordinary-auction
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - emperor juice-of-sapho: {mode: last, scope: auction}
  - fremen pass
  - richese pass
  - atreides pass
  - emperor pass
  - expect:
      emperor: {hand: [truthtrance], spice: 9}
      public: {phase: revival}
