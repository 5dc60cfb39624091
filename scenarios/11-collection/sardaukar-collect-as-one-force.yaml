title: A Sardaukar collects no more than any other token
cites:
  - collection.rate: rulebook p11
start:
  game: advanced
  factions: {emperor: 8, guild: 11}
  deal:
    spice: [red-chasm]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {elite: 1}, to: red-chasm}
  - until: mentat
  - expect:
      emperor: {spice: 10, board.red-chasm.spice: 6}
