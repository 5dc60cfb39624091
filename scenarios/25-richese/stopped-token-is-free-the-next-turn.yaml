title: A token that a Karama stopped, whichever its number, costs nothing and may be shipped the next turn
cites:
  - richese.karama.no-field: choam-richese p12
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11}
  deal:
    hands: {emperor: [karama]}
branches:
  the 0:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 0, to: sietch-tabr}
    - emperor karama: {cancel: richese-no-field}
    - expect:
        richese: {no-field: none, spice: 5}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {no-field: 0, to: sietch-tabr}
    - expect:
        richese: {no-field.value: 0, spice: 4}
  the 5:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: sietch-tabr}
    - emperor karama: {cancel: richese-no-field}
    - expect:
        richese: {no-field: none, spice: 5}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: sietch-tabr}
    - expect:
        richese: {no-field.value: 5, spice: 4}
