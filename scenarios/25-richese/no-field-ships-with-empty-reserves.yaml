title: With no force left in reserves, Richese may still ship a No-Field token
cites:
  - richese.no-field.ship: revised-2.3 p34
start:
  game: basic
  factions: {richese: 8, atreides: 11, emperor: 14}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 0, to: sietch-tabr}
  - richese reveal-no-field
  - atreides bribe: {to: richese, spice: 10}
  - emperor bribe: {to: richese, spice: 10}
  - until: {turn: 2, phase: shipment, faction: richese}
  - richese ship: {forces: 20, to: sietch-tabr}
  - until: {turn: 3, phase: shipment, faction: richese}
  - expect:
      richese: {reserves: 0, spice: 4, may: [ship, move, done, bribe]}  # 5 - 1 + 20 - 20
  - richese ship: {no-field: 3, to: habbanya-sietch}
  - expect:
      richese: {no-field: {at: habbanya-sietch@17, value: 3}, spice: 3}
