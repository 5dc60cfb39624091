title: Juice of Sapho on the Bidding phase is refused on the last card if its holder is already next
cites:
  - juice-of-sapho.no-op-refused
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - fremen bid: 1
  - until: {prompt: bid, faction: atreides}
  - atreides pass
  - richese bid: 1
  - emperor pass
  - atreides pass
  - fremen pass
  - expect:
      public: {auction.remaining: 0, prompt.factions: [emperor]}
  - emperor juice-of-sapho: {mode: first, scope: auction}
    refused: juice-of-sapho.no-op-refused
  - emperor juice-of-sapho: {mode: first, scope: bidding}
    refused: juice-of-sapho.no-op-refused
