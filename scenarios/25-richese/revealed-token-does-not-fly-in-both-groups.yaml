title: Forces that flew under a No-Field token cannot be revealed and fly again as the second group
cites:
  - ornithopter.two-groups
start:
  game: basic
  factions: {richese: 8, atreides: 11}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - richese pass
  - atreides pass
  - richese unsold: keep
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: polar-sink}
  - richese ornithopter: two-groups
  - richese move: {no-field: true, from: polar-sink, to: imperial-basin@10}
  - richese reveal-no-field
  - richese move: {forces: 3, from: imperial-basin@10, to: arrakeen}
    refused: ornithopter.two-groups
