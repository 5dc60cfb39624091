title: A return to reserves costs one spice for two forces from any ground, and is the Guild's one shipment (Advanced)
cites:
  - guild.ship-to-reserves: rulebook p19
start:
  game: advanced
  factions: {guild: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: guild}
branches:
  one force:
    - guild ship: {forces: 1, from: tueks-sietch, to: reserves}
    - expect:
        guild: {spice: 4, reserves: 16, tanks: 0}
  two forces:
    - guild ship: {forces: 2, from: tueks-sietch, to: reserves}
    - expect:
        guild: {spice: 4, reserves: 17}
  not after shipping:
    - guild ship: {forces: 1, to: habbanya-sietch}
    - guild ship: {forces: 1, from: tueks-sietch, to: reserves}
      refused: [shipment.one, guild.ship-to-reserves]
  from the Polar Sink:
    - guild ship: {forces: 3, to: polar-sink}
    - until: {turn: 2, phase: shipment, faction: guild}
    - guild ship: {forces: 3, from: polar-sink, to: reserves}
    - expect:
        guild: {spice: 1, reserves: 15}
  from sand:
    - guild ship: {forces: 2, to: basin}
    - until: {turn: 2, phase: shipment, faction: guild}
    - guild ship: {forces: 2, from: basin, to: reserves}
    - expect:
        guild: {spice: 3, reserves: 15}
