title: When the opener goes last for the Bidding phase, the opening still rotates among the others
cites:
  - juice-of-sapho.bidding-phase
start:
  game: advanced
  factions: {emperor: 8, richese: 11, atreides: 14}
  deal:
    hands: {emperor: [kulon], richese: [snooper], atreides: [baliset]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - richese pass
  - atreides pass
  - emperor juice-of-sapho: {mode: last, scope: bidding}
  - richese bid: 1
  - atreides pass
  - emperor pass
  - expect: {public: {prompt.factions: [atreides]}}
