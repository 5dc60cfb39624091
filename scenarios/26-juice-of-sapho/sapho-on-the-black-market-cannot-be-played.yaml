title: Richese cannot play the card while it is on offer, and can once it is unsold
cites:
  - juice-of-sapho.must-be-free
start:
  game: advanced
  factions: {emperor: 8, richese: 11, atreides: 14}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - richese bid: 1
  - until: {turn: 2, phase: bidding}
  - richese black-market: {card: juice-of-sapho, method: normal}
  - richese juice-of-sapho: {mode: first, scope: auction}
    refused: juice-of-sapho.must-be-free
  - emperor pass
  - richese pass
  - atreides pass
  - richese cache-auction: last
  - richese juice-of-sapho: {mode: last, scope: auction}  # Richese would open, being next after the Emperor
  - expect:
      public: {prompt.name: bid, prompt.factions: [atreides]}
