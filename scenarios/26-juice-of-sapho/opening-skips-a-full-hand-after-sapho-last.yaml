title: When the opener goes last and the next hand is full, the rotation goes on from the faction that really opened
cites:
  - juice-of-sapho.bidding-phase
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, richese: 14, guild: 17}
  deal:
    storm: [1]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - atreides pass
  - richese pass
  - guild pass
  - emperor pass
  - atreides bid: 1
  - richese pass
  - guild pass
  - emperor pass
  - atreides bid: 1
  - richese pass
  - guild pass
  - emperor pass
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1  # their fourth card
  - until: {turn: 2, prompt: bid, faction: emperor}
  - emperor juice-of-sapho: {mode: last, scope: bidding}
  - richese bid: 1
  - guild pass
  - emperor pass
  - expect: {public: {prompt: {name: bid, factions: [guild]}}}
