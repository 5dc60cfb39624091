title: The storm reveals a token that it passes over, the 0 too, and spares one in another sector
cites:
  - richese.no-field.storm-worm: revised-2.3 p34
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11}
  deal:
    storm: [2]  # as far as idle dials move it
branches:
  passed over:
    - until: storm
    - richese dial: 2
    - emperor dial: 0  # the storm starts in sector 3
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: harg-pass@4}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        richese: {storm: 5, tanks: 5, reserves: 15, no-field: none}
  the 0:
    - until: storm
    - richese dial: 1
    - emperor dial: 0  # the storm starts in sector 2
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 0, to: harg-pass@4}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        richese: {storm: 4, tanks: 0, reserves: 20, no-field: none, last-no-field: 0}
  the next sector:
    - until: storm
    - richese dial: 1
    - emperor dial: 0  # the storm starts in sector 2
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: harg-pass@5}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        richese: {storm: 4, tanks: 0, no-field.value: 5}
  the imperial basin:
    - until: storm
    - richese dial: 7
    - emperor dial: 0  # the storm starts in sector 8
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: imperial-basin@9}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        richese: {storm: 10, tanks: 0, no-field.value: 5}
  a stronghold:
    - until: storm
    - richese dial: 2
    - emperor dial: 0  # the storm starts in sector 3
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: tueks-sietch}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        richese: {storm: 5, tanks: 0, no-field.value: 5}
