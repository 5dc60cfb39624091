title: What others pay to ship goes to the Guild at once, and what the Guild pays goes to the bank
cites:
  - guild.shipment-payments: rulebook p19
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, guild: 14}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: basin}
  - expect:
      emperor: {spice: 4}
      guild: {spice: 11, bribes: 0}
      atreides: {spice: 10}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: carthag}
  - expect:
      atreides: {spice: 7}
      guild: {spice: 14}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 14, to: polar-sink}
  - expect:
      guild: {spice: 0}
      emperor: {spice: 4}
      atreides: {spice: 7}
