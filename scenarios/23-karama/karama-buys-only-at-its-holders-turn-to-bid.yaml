title: A Karama buys the card on offer only at its holder's turn to bid
cites:
  - karama.purchase.own-turn
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, emperor: 11, guild: 14}
  deal:
    hands: {guild: [karama]}
    treachery: [lasgun]
steps:
  - until: {phase: bidding, faction: harkonnen}
  - harkonnen bid: 2
  - guild karama: buy
    refused: karama.purchase.own-turn
  - emperor pass
  - guild karama: buy
  - expect:
      guild: {hand: [lasgun], spice: 5}
