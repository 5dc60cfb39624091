title: Under the ruling one-auction-only the card cannot name the Bidding phase, and may still name one auction
cites:
  - juice-of-sapho.bidding-phase
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
rulings: {sapho-bidding-phase: one-auction-only}
steps:
  - emperor juice-of-sapho: {mode: first, scope: bidding}
    refused: juice-of-sapho.bidding-phase
  - emperor juice-of-sapho: {mode: last, scope: bidding}
    refused: juice-of-sapho.bidding-phase
  - emperor juice-of-sapho: {mode: first, scope: auction}
  - expect:
      public: {prompt.factions: [emperor]}
