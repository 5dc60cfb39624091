title: Under any-turn a full hand still cannot buy with a Karama
cites:
  - karama.purchase: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, fremen: 14, atreides: 17}
  rulings: {karama-purchase-out-of-turn: any-turn}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - guild pass
  - fremen pass
  - atreides pass
  - until: {prompt: bid, faction: atreides}
  - emperor karama: buy
    refused: [karama.purchase, bidding.full-hand-passes]
