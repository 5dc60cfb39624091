title: A hidden token moves like a force, and in a city gives ornithopters
cites:
  - richese.no-field.counts-as-one: revised-2.3 p34
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11}
branches:
  on foot:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: polar-sink}
    - richese move: {no-field: true, from: polar-sink, to: carthag}
      refused: movement.on-foot
    - richese move: {no-field: true, from: polar-sink, to: arsunt@11}
    - expect:
        richese: {no-field: {at: arsunt@11, value: 3}, reserves: 20}
        emperor: {factions.richese.no-field.value: hidden}
  by ornithopter:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 0, to: carthag}
    - richese move: {no-field: true, from: carthag, to: sietch-tabr}
    - expect:
        richese: {no-field: {at: sietch-tabr@14, value: 0}}
  together with forces:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: polar-sink}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: polar-sink}
    - richese move: {forces: 1, no-field: true, from: polar-sink, to: arsunt@11}
    - expect:
        richese: {no-field.at: arsunt@11, board.arsunt.richese: 1}
  left behind by forces:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: polar-sink}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: polar-sink}
    - richese move: {forces: 1, from: polar-sink, to: arsunt@11}
    - expect:
        richese: {no-field.at: polar-sink@0, board.arsunt.richese: 1}
  not from where it is not:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: polar-sink}
    - richese move: {no-field: true, from: arsunt@11, to: carthag}
      refused: [richese.no-field.counts-as-one, movement.one-group]
