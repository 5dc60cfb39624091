title: Played on the phase, the card makes its holder first or last for every card, while the others' opening rotates
cites:
  - juice-of-sapho.bidding-phase
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
branches:
  first:
    - emperor juice-of-sapho: {mode: first, scope: bidding}
    - emperor pass
    - fremen bid: 1
    - richese pass
    - atreides pass
    - emperor pass
    - emperor pass
    - richese bid: 1
    - atreides pass
    - fremen pass
    - emperor pass
    - emperor pass
    - atreides bid: 1
    - fremen pass
    - richese pass
    - emperor pass
    - expect:
        public: {phase: revival}
        emperor: {spice: 12}
  last:
    - emperor juice-of-sapho: {mode: last, scope: bidding}
    - fremen bid: 1
    - richese pass
    - atreides pass
    - emperor pass
    - richese bid: 1
    - atreides pass
    - fremen pass
    - emperor pass
    - atreides bid: 1
    - fremen pass
    - richese pass
    - emperor pass
    - expect:
        public: {phase: revival}
        emperor: {spice: 12}
    - until: {turn: 2, prompt: bid}
    - fremen pass
    - richese pass
    - expect:
        public: {prompt.name: bid, prompt.factions: [emperor]}
