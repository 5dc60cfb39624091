title: Richese has its 5 token in Harg Pass and two forces in reserves, in its shipment turn of turn 2
cites:
  - richese.no-field.ship: revised-2.3 p34
start:
  game: basic
  factions: {richese: 8, atreides: 11, emperor: 14}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 10
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 5, to: harg-pass@4}  # 5 + 10 - 2 = 13 spice
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: first
  - richese offer: {card: stone-burner, method: silent}
  - atreides bid: 5  # 13 + 5 = 18
  - until: {turn: 2, phase: shipment, faction: richese}
  - richese ship: {forces: 18, to: sietch-tabr}
  - expect:
      richese: {spice: 0, reserves: 2, no-field.value: 5}
