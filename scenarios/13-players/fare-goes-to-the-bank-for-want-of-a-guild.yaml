title: With no Guild in the game, the fare that it would have collected goes to the bank
cites:
  - players.absent-factions: rulebook p6
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: habbanya-sietch}
    applies: [players.absent-factions]
    without: [guild.shipment-payments]
  - expect:
      emperor: {spice: 7}
      atreides: {spice: 10}
