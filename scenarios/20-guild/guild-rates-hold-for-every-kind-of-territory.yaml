title: The Guild's rate follows the destination alone, to and from the Polar Sink, rock, sand and strongholds
cites:
  - guild.half-price: rulebook p19
  - guild.cross-ship: rulebook p19
  - guild.ship-to-reserves: rulebook p19
start:
  game: basic
  factions: {guild: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 4, to: polar-sink}
  - guild move: {forces: 2, from: tueks-sietch, to: pasty-mesa@7}
  - expect:
      guild: {spice: 1}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 10, to: habbanya-sietch}  # the Guild has 1 + 10
  - until: {turn: 2, phase: shipment, faction: guild}
branches:
  Polar Sink to a stronghold:
    - guild ship: {forces: 4, from: polar-sink, to: arrakeen}
    - expect:
        guild: {spice: 9, board.arrakeen.guild: 4}
  Polar Sink to reserves:
    - guild ship: {forces: 4, from: polar-sink, to: reserves}
    - expect:
        guild: {spice: 9, reserves: 15}
  a stronghold to the Polar Sink:
    - guild ship: {forces: 3, from: tueks-sietch, to: polar-sink}
    - expect:
        guild: {spice: 8, board.polar-sink.guild: 7}
  a stronghold to sand:
    - guild ship: {forces: 3, from: tueks-sietch, to: old-gap@10}
    - expect:
        guild: {spice: 8}
  rock to the territory next door, then a move:
    - guild ship: {forces: 2, from: pasty-mesa, to: red-chasm}
    - guild move: {forces: 2, from: red-chasm, to: south-mesa@6}
    - expect:
        guild: {spice: 9, board.south-mesa.guild: 2}
  rock to reserves:
    - guild ship: {forces: 2, from: pasty-mesa, to: reserves}
    - expect:
        guild: {spice: 10, reserves: 13}
