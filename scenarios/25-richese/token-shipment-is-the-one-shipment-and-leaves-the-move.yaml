title: A token is Richese's one shipment of the turn, and revealing it gives back neither that nor the move
cites:
  - richese.no-field.ship: revised-2.3 p34
  - richese.no-field.reveal-voluntary: revised-2.3 p34
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: polar-sink}
  - richese ship: {forces: 1, to: carthag}
    refused: shipment.one
branches:
  revealed, then moved:
    - richese reveal-no-field
    - richese ship: {no-field: 5, to: carthag}
      refused: shipment.one
    - richese move: {forces: 2, from: polar-sink, to: arsunt@11}
    - expect:
        richese: {board: {arsunt.richese: 2, polar-sink.richese: 1}}
  moved, then revealed:
    - richese move: {no-field: true, from: polar-sink, to: arsunt@11}
    - richese reveal-no-field
    - richese move: {forces: 1, from: arsunt, to: carthag}
      refused: movement.one-group
