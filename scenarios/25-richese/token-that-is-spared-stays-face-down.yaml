title: A token that the storm or a worm spares is not revealed
cites:
  - richese.no-field.storm-worm: revised-2.3 p34
start:
  game: basic
  factions: {richese: 8, fremen: 11}
  deal:
    spice: [hagga-basin, shai-hulud, red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - richese ally: fremen
  - fremen ally: richese
branches:
  the fremen protect it from a worm:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: red-chasm}
    - until: {turn: 3, prompt: nexus}
    - expect:
        richese: {no-field: {at: red-chasm, value: 3}, tanks: 0, reserves: 20}
  the fremen do not:
    - fremen permit: {worm-protection: false}
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: red-chasm}
    - until: {turn: 3, prompt: nexus}
    - expect:
        richese: {no-field: none, tanks: 3, reserves: 17}
  the storm passes over rock:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: false-wall-south@4}
    - until: {turn: 3, prompt: nexus}
    - expect:
        richese: {no-field.value: 5, tanks: 0, reserves: 20}
