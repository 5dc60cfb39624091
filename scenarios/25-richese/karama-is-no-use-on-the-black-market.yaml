title: A Karama cannot take a Black Market card, even under ordinary bidding
cites:
  - richese.cache.no-karama: choam-richese p5
start:
  game: advanced
  factions: {emperor: 8, richese: 11, atreides: 14}
  deal:
    hands: {emperor: [karama], richese: [lasgun]}
steps:
  - until: bidding
  - richese black-market: {card: lasgun, method: normal}
  - emperor karama: buy
    refused: richese.cache.no-karama
  - emperor bid: {spice: 1, karama: true}
    refused: richese.cache.no-karama
  - emperor bid: 11
    refused: [richese.cache.no-karama, bidding.bid-limit]
