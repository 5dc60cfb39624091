title: Neither use of the Ornithopter card is open on another faction's turn
cites:
  - ornithopter.three-territories
  - ornithopter.two-groups
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, richese: 14}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - atreides bid: 1
  - until: {phase: shipment, faction: emperor}
  - atreides ornithopter: one-group
    refused: ornithopter.three-territories
  - atreides ornithopter: two-groups
    refused: ornithopter.two-groups
