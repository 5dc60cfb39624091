title: Richese's waiting No-Field shipment holds the fare of one force
cites:
  - game.declared-action
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 5, to: polar-sink}
  - until: {prompt: cancel-richese-no-field}
  - richese bribe: {to: emperor, spice: 4}
    refused: game.declared-action
  - richese bribe: {to: emperor, spice: 3}
  - richese done
  - expect:
      richese: {spice: 0, no-field.value: 5}
