title: The storm or a worm takes both a token's forces and those beside it, and a 0 token leaves the board with no loss
cites:
  - richese.no-field.storm-worm: revised-2.3 p34
start:
  game: basic
  factions: {richese: 8, emperor: 11}
  deal:
    spice: [hagga-basin, red-chasm, shai-hulud]
branches:
  a worm, the 0:
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: red-chasm}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {no-field: 0, to: red-chasm}
    - until: {turn: 3, prompt: nexus}
    - expect:
        richese: {no-field: none, last-no-field: 0, tanks: 1, reserves: 19}
  a worm, the 5:
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: red-chasm}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: red-chasm}
    - until: {turn: 3, prompt: nexus}
    - expect:
        richese: {no-field: none, last-no-field: 5, tanks: 6, reserves: 14}
  the storm, the 0:
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: harg-pass@4}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {no-field: 0, to: harg-pass@4}
    - until: {turn: 3, prompt: nexus}
    - expect:
        richese: {no-field: none, last-no-field: 0, tanks: 1, reserves: 19}
  the storm, the 3:
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: harg-pass@4}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: harg-pass@4}
    - until: {turn: 3, prompt: nexus}
    - expect:
        richese: {no-field: none, last-no-field: 3, tanks: 4, reserves: 16}
