title: Under any-turn a Karama still cannot buy a cache card out of turn
cites:
  - richese.once-around.order: choam-richese p5
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, richese: 14}
  rulings: {karama-purchase-out-of-turn: any-turn}
  deal:
    hands: {guild: [karama]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: once-around, direction: counterclockwise}
  - until: {prompt: bid, faction: emperor}
  - guild karama: buy
    refused: [richese.cache.no-karama, richese.once-around.order]
