title: Arrakeen and Carthag pay two a turn, Tuek's Sietch one and the other sietches nothing
cites:
  - collection.stronghold-income: rulebook p13
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11, guild: 14, fremen: 17}
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 1, to: false-wall-west@17}
  - fremen move: {forces: 1, from: false-wall-west@17, to: habbanya-sietch}
  - until: collection
  - expect:
      atreides: {spice: 10}
  - until: mentat
  - expect:
      atreides: {spice: 12}
      harkonnen: {spice: 12}
      guild: {spice: 6}
      fremen: {spice: 3}
  - until: {turn: 2, phase: mentat}
  - expect:
      atreides: {spice: 14}
