title: Guild transport lifts from several sectors, but never from under it (Basic)
cites:
  - guild.cross-ship: rulebook p19
  - guild.ship-to-reserves: rulebook p19
start:
  game: basic
  factions: {guild: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: pasty-mesa@8}
  - guild move: {forces: 3, from: tueks-sietch, to: pasty-mesa@5}
branches:
  across the map:
    - until: {turn: 2, phase: shipment, faction: guild}
    - guild ship: {from: {pasty-mesa@5: 3, pasty-mesa@8: 1}, to: habbanya-sietch}
    - expect:
        guild: {board.pasty-mesa.guild: 0, board.habbanya-sietch.guild: 4, spice: 2}
  to reserves:
    - until: {turn: 2, phase: shipment, faction: guild}
    - guild ship: {from: {pasty-mesa@5: 3, pasty-mesa@8: 1}, to: reserves}
    - expect:
        guild: {board.pasty-mesa.guild: 0, reserves: 18, spice: 2}
  from the clear sector:
    - until: {turn: 3, phase: shipment, faction: guild}  # the storm is in sector 5
    - guild ship: {forces: 3, from: pasty-mesa@5, to: habbanya-sietch}
      refused: [guild.cross-ship, storm.obstruction]
    - guild ship: {forces: 1, from: pasty-mesa@8, to: false-wall-south@4}
    - expect:
        guild: {storm: 5, board.false-wall-south.guild: 1}
  to reserves from the clear sector:
    - until: {turn: 3, phase: shipment, faction: guild}  # the storm is in sector 5
    - guild ship: {forces: 3, from: pasty-mesa@5, to: reserves}
      refused: [guild.ship-to-reserves, guild.cross-ship, storm.obstruction]
    - guild ship: {forces: 1, from: pasty-mesa@8, to: reserves}
    - expect:
        guild: {reserves: 15}
