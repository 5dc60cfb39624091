title: An unsold Black Market card cannot be removed from the game
cites:
  - richese.black-market.unsold: choam-richese p6
start:
  game: advanced
  factions: {emperor: 8, richese: 11, atreides: 14}
  deal:
    hands: {emperor: [kulon], richese: [snooper], atreides: [baliset]}
steps:
  - until: bidding
  - richese black-market: {card: snooper, method: silent}
  - emperor pass
  - richese pass
  - atreides pass
  - richese unsold: remove
    refused: richese.black-market.unsold
