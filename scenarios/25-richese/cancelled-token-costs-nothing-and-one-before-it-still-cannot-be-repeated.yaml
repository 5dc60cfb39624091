title: A cancelled token costs nothing, and the one before it still cannot be repeated
cites:
  - richese.karama.no-field: choam-richese p12
  - richese.no-field.no-repeat: revised-2.3 p34
start:
  game: [basic, advanced]
  factions: {richese: 8, guild: 11, emperor: 14}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: sietch-tabr}
  - richese reveal-no-field
  - until: {turn: 2, phase: shipment, faction: richese}
  - richese ship: {no-field: 0, to: old-gap@10}
  - emperor karama: {cancel: richese-no-field}
  - expect:
      richese: {spice: 4, no-field: none, last-no-field: 3}
  - richese move: {forces: 1, from: sietch-tabr, to: plastic-basin@14}
  - until: {turn: 3, phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: carthag}
    refused: richese.no-field.no-repeat
  - richese ship: {no-field: 0, to: carthag}
  - expect:
      richese: {spice: 3, no-field.value: 0}
