title: A token cannot be repeated after an ordinary shipment, the storm or a battle
cites:
  - richese.no-field.no-repeat: revised-2.3 p34
start:
  game: [basic, advanced]
  factions: {richese: 8, atreides: 11}
branches:
  an ordinary shipment between:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: sietch-tabr}
    - richese reveal-no-field
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: sietch-tabr}
    - until: {turn: 3, phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: carthag}
      refused: richese.no-field.no-repeat
    - expect:
        atreides: {factions.richese.last-no-field: 5}
    - richese ship: {no-field: 3, to: carthag}
    - expect:
        richese: {no-field.value: 3}
  lost to the storm:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: meridian@2}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: carthag}
      refused: richese.no-field.no-repeat
    - expect:
        atreides: {factions.richese.last-no-field: 5}
    - richese ship: {no-field: 3, to: carthag}
    - expect:
        richese: {no-field.value: 3}
  revealed in battle:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: arrakeen}
    - until: {phase: battle, faction: richese}
    - richese fight: {in: arrakeen, against: atreides}
    - richese plan: {leader: talis-balt}
    - atreides plan: {leader: thufir-hawat}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: carthag}
      refused: richese.no-field.no-repeat
    - expect:
        atreides: {factions.richese.last-no-field: 5}
    - richese ship: {no-field: 3, to: carthag}
    - expect:
        richese: {no-field.value: 3}
  revealed just before:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: sietch-tabr}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese reveal-no-field
    - until: {prompt: shipment}
    - richese ship: {no-field: 5, to: carthag}
      refused: richese.no-field.no-repeat
    - expect:
        atreides: {factions.richese.last-no-field: 5}
    - richese ship: {no-field: 3, to: carthag}
    - expect:
        richese: {no-field.value: 3}
