title: Two factions may each hold a place for the Bidding phase, but only one of them the last
cites:
  - juice-of-sapho.reuse
  - juice-of-sapho.bidding-phase
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: first
  - richese offer: {card: semuta-drug, method: silent}
  - atreides bid: 1
  - fremen pass
  - richese pass
  - emperor pass
  - expect:
      public: {order: [fremen, richese, emperor, atreides], prompt.factions: [fremen], auction.remaining: 2}
branches:
  not last after the other's last:
    - emperor juice-of-sapho: {mode: last, scope: bidding}
    - atreides semuta-drug: juice-of-sapho
    - atreides juice-of-sapho: {mode: last, scope: bidding}
      refused: juice-of-sapho.reuse
  first after the other's last:
    - emperor juice-of-sapho: {mode: last, scope: bidding}
    - atreides semuta-drug: juice-of-sapho
    - atreides juice-of-sapho: {mode: first, scope: bidding}
    - atreides bid: 1
    - fremen pass
    - richese pass
    - emperor pass
    # Both places hold for the next card, and Richese now opens among the others.
    - atreides pass
    - richese pass
    - expect:
        public: {prompt.factions: [fremen], auction.remaining: 1}
    - fremen pass
    - expect:
        public: {prompt.factions: [emperor]}
  last after the other's first:
    - emperor juice-of-sapho: {mode: first, scope: bidding}
    - atreides semuta-drug: juice-of-sapho
    - atreides juice-of-sapho: {mode: last, scope: bidding}
    - emperor bid: 1
    - fremen pass
    - richese pass
    - atreides pass
    - expect:
        public: {prompt.factions: [emperor], auction.remaining: 1}
