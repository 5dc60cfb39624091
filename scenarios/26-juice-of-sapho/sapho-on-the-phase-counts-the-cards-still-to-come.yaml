title: A holder who is already next to bid may still go first for the phase while other cards remain
cites:
  - juice-of-sapho.bidding-phase
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - fremen pass
  - richese pass
  - expect:
      public: {prompt.factions: [emperor], auction.remaining: 2}
  # The cache card is sold, so there is no other auction whose place could be in question.
  - emperor juice-of-sapho: {mode: first, scope: bidding}
    without: [juice-of-sapho.lots-not-reordered]
  - emperor bid: 1
  - atreides pass
  - fremen pass
  - richese pass
  - expect:
      public: {prompt.factions: [emperor], auction.remaining: 1}  # Richese would have opened
