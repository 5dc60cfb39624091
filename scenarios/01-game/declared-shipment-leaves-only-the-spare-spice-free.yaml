title: While a shipment waits, its maker may bribe away exactly what the fare leaves
cites:
  - game.declared-action
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 6, to: carthag}
  - until: {prompt: cancel-shipment-payment}
  - emperor bribe: {to: guild, spice: 5}
    refused: game.declared-action
  - emperor bribe: {to: guild, spice: 3}
  - emperor bribe: {to: guild, spice: 2}
    refused: game.declared-action
  - emperor bribe: {to: guild, spice: 1}
  - emperor done
  - expect:
      emperor: {spice: 0, board.carthag.emperor: 6}
      guild: {spice: 11}
