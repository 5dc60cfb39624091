title: A token cannot be used again straight after the storm, a worm, a battle or Trip to Gamont has revealed it, nor after a shipment of forces
cites:
  - richese.no-field.no-repeat: revised-2.3 p34
start:
  game: basic
  factions: {richese: 8, choam: 11, atreides: 14}
  deal:
    hands: {choam: [trip-to-gamont]}
    spice: [red-chasm, shai-hulud]
branches:
  the storm:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: meridian@2}
    - until: {turn: 2, prompt: nexus}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: carthag}
      refused: richese.no-field.no-repeat
    - richese ship: {no-field: 0, to: carthag}
    - expect:
        richese: {no-field.value: 0}
  a worm:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: red-chasm}
    - until: {turn: 2, prompt: nexus}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: carthag}
      refused: richese.no-field.no-repeat
    - richese ship: {no-field: 0, to: carthag}
    - expect:
        richese: {no-field.value: 0}
  a battle:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: arrakeen}
    - until: {phase: battle, faction: richese}
    - richese fight: {in: arrakeen, against: atreides}
    - richese plan: {leader: talis-balt}
    - atreides plan: {leader: thufir-hawat}
    - until: {turn: 2, prompt: nexus}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: carthag}
      refused: richese.no-field.no-repeat
    - richese ship: {no-field: 0, to: carthag}
    - expect:
        richese: {no-field.value: 0}
  trip to gamont:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: sietch-tabr}
    - until: mentat
    - choam trip-to-gamont: {faction: richese, from: sietch-tabr}
    - until: {turn: 2, prompt: nexus}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: carthag}
      refused: richese.no-field.no-repeat
    - richese ship: {no-field: 0, to: carthag}
    - expect:
        richese: {no-field.value: 0}
  a shipment of forces between:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: sietch-tabr}
    - richese reveal-no-field
    - until: {turn: 2, prompt: nexus}
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: sietch-tabr}
    - until: {turn: 3, phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: carthag}
      refused: richese.no-field.no-repeat
    - richese ship: {no-field: 0, to: carthag}
    - expect:
        richese: {no-field.value: 0}
