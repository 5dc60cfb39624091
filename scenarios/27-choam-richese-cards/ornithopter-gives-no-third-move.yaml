title: Ornithopter moves two groups and no third
cites:
  - ornithopter.two-groups
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, atreides: 14}
  deal:
    hands: {emperor: [kulon], richese: [snooper], atreides: [baliset]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - atreides bid: 1
  - until: {phase: shipment, faction: atreides}
  - atreides ornithopter: two-groups
  - atreides move: {forces: 2, from: arrakeen, to: carthag}
  - atreides move: {forces: 2, from: arrakeen, to: polar-sink}
  - atreides move: {forces: 2, from: arrakeen, to: polar-sink}
    refused: ornithopter.two-groups
