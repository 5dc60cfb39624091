title: The Emperor's own bid is held to its purse, which grows with each card that it is paid for
cites:
  - bidding.bid-limit: rulebook p8
  - bidding.sale: rulebook p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, atreides: 14}
  deal:
    hands: {emperor: [kulon]}
steps:
  - until: {prompt: bid}
  - emperor bid: 11
    refused: bidding.bid-limit
  - emperor pass
  - guild bid: 3
  - atreides pass
  - emperor pass
  - until: {phase: bidding, faction: emperor}
  - emperor bid: 14
    refused: bidding.bid-limit
  - emperor bid: 13
  - guild pass
  - atreides pass
  - expect:
      emperor: {spice: 0}
      guild: {spice: 2}
      atreides: {spice: 10}
