title: The Guild cross-ships from any ground to any other, at the rate of the destination
cites:
  - guild.cross-ship: rulebook p19
start:
  game: [basic, advanced]
  factions: {guild: 8, emperor: 11, harkonnen: 14}
steps:
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: polar-sink}
  - guild move: {forces: 5, from: tueks-sietch, to: pasty-mesa@5}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 5, to: basin}
  - until: {turn: 2, phase: shipment, faction: guild}
  # 5 - 1 + 10.
  - expect:
      guild: {spice: 14}
branches:
  from rock to an enemy's city:
    - guild ship: {forces: 5, from: pasty-mesa@5, to: carthag}
    - expect:
        guild: {board.carthag: {guild: 5, harkonnen: 10}, board.pasty-mesa.guild: 0, spice: 11, reserves: 14}
  from rock to the Polar Sink:
    - guild ship: {forces: 5, from: pasty-mesa@5, to: polar-sink}
    - expect:
        guild: {board.polar-sink.guild: 6, spice: 9}
  from the Polar Sink to sand:
    - guild ship: {forces: 1, from: polar-sink, to: basin}
    - expect:
        guild: {board.basin: {guild: 1, emperor: 5}, spice: 13}
  to the territory next door:
    - guild ship: {forces: 3, from: pasty-mesa@5, to: red-chasm}
    - expect:
        guild: {board.red-chasm.guild: 3, spice: 11}
  not after moving:
    - guild move: {forces: 1, from: pasty-mesa@5, to: tueks-sietch}
    - guild ship: {forces: 1, from: polar-sink, to: carthag}
      refused: [shipment.turn-order, guild.cross-ship]
  not another's forces:
    - guild ship: {forces: 1, from: basin, to: habbanya-sietch}
      refused: [guild.cross-ship, components.forces]
