title: Only the last token used is barred, so two tokens may alternate
cites:
  - richese.no-field.no-repeat: revised-2.3 p34
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 0, to: sietch-tabr}
  - richese reveal-no-field
  - until: {turn: 2, phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: sietch-tabr}
  - richese reveal-no-field
  - until: {turn: 3, phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: carthag}
    refused: richese.no-field.no-repeat
  - richese ship: {no-field: 0, to: carthag}
  - richese reveal-no-field
  - until: {turn: 4, phase: shipment, faction: richese}
  - richese ship: {no-field: 0, to: carthag}
    refused: richese.no-field.no-repeat
