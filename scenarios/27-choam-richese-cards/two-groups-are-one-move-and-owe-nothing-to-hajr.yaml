title: A third move after the Ornithopter card's two groups is not refused under Hajr, which nobody played
cites:
  - ornithopter.two-groups
start:
  game: basic
  factions: {atreides: 8, richese: 11}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - atreides bid: 1
  - until: {phase: shipment, faction: atreides}
  - atreides ornithopter: two-groups
  - atreides move: {forces: 1, from: arrakeen, to: old-gap@10}
  - atreides move: {forces: 1, from: arrakeen, to: rim-wall-west}
  - atreides move: {forces: 1, from: arrakeen, to: basin}
    refused: movement.one-group
    without: [card.hajr]
