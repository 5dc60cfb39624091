title: Only a card still in the cache can be offered, and not by ordinary bidding
cites:
  - richese.cache.reveal: choam-richese p5
  - richese.cache.one-per-round: choam-richese p5
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, atreides: 14}
  deal:
    hands: {richese: [snooper]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: normal}
    refused: richese.cache.reveal
  - richese offer: {card: snooper, method: silent}
    refused: [richese.cache.one-per-round, richese.cache.contents, richese.cache.reveal]
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 1
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
    refused: [richese.cache.one-per-round, richese.cache.contents, richese.cache.reveal]
