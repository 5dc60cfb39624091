title: Where commitments lapse a shipper may spend its fare, and the shipment is withdrawn with nothing paid
cites:
  - game.declared-action
start:
  game: advanced
  factions: {emperor: 8, guild: 11}
  rulings: {breaking-a-commitment: lapses}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 10, to: carthag}
  - until: {prompt: stop-shipment}
  - emperor bribe: {to: guild, spice: 1}
  - until: {prompt: shipment}
    applies: [game.declared-action]
  - expect:
      emperor: {spice: 9, board.carthag.emperor: 0}
      guild: {spice: 5}
  - emperor ship: {forces: 9, to: carthag}
  - expect:
      emperor: {spice: 0, board.carthag.emperor: 9}
