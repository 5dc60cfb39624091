title: The card cannot be played on an auction while Richese is announcing or choosing its cache card
cites:
  - juice-of-sapho.lots-not-reordered
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - until: {turn: 2, prompt: cache-auction}
  - emperor juice-of-sapho: {mode: first, scope: auction}
    refused: juice-of-sapho.lots-not-reordered
  - richese cache-auction: first
  - emperor juice-of-sapho: {mode: first, scope: auction}
    refused: juice-of-sapho.lots-not-reordered
  - expect:
      public: {prompt.name: offer, prompt.factions: [richese]}
