title: A second token is shipped only once the first is revealed
cites:
  - richese.no-field.one-on-planet: revised-2.3 p34
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: habbanya-sietch}
  - until: {turn: 2, phase: shipment, faction: richese}
  - richese ship: {no-field: 5, to: sietch-tabr}
    refused: richese.no-field.one-on-planet
  - richese reveal-no-field
  - richese ship: {no-field: 5, to: sietch-tabr}
  - expect:
      richese: {no-field: {at: sietch-tabr@14, value: 5}, board.habbanya-sietch.richese: 3, reserves: 17}
