title: Juice of Sapho orders the next card's bidding if it named the phase, and not if it named one auction
cites:
  - juice-of-sapho.bidding-phase
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
branches:
  the phase:
    - emperor juice-of-sapho: {mode: first, scope: bidding}
    - emperor bid: 1
    - fremen pass
    - richese pass
    - atreides pass
    - until: {prompt: bid}
      applies: [juice-of-sapho.bidding-phase]
    - expect:
        public: {prompt.factions: [emperor]}
  one auction:
    - emperor juice-of-sapho: {mode: first, scope: auction}
    - emperor bid: 1
    - fremen pass
    - richese pass
    - atreides pass
    - until: {prompt: bid}
      without: [juice-of-sapho.bidding-phase]
    - expect:
        public: {prompt.factions: [richese]}
