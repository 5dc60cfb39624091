title: A hidden 0, even in the Polar Sink, bars a second token but not real forces
cites:
  - richese.no-field.one-on-planet: revised-2.3 p34
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 0, to: polar-sink}
  - until: {turn: 2, phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: polar-sink}
    refused: richese.no-field.one-on-planet
  - richese ship: {no-field: 5, to: carthag}
    refused: richese.no-field.one-on-planet
  - richese ship: {forces: 2, to: carthag}
  - expect:
      richese: {no-field.value: 0, board.carthag.richese: 2}
  - until: {turn: 3, phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: carthag}
    refused: richese.no-field.one-on-planet
