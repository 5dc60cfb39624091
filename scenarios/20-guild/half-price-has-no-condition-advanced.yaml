title: The Guild pays half on any ground, with nothing on the map and turn after turn (Advanced)
cites:
  - guild.half-price: rulebook p19
start:
  game: advanced
  factions: {guild: 8, emperor: 11, harkonnen: 14}
steps:
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 5, from: tueks-sietch, to: reserves}
  - until: {turn: 2, phase: shipment, faction: guild}
branches:
  the Polar Sink:
    - guild ship: {forces: 2, to: polar-sink}
    - expect:
        guild: {spice: 0, board.polar-sink.guild: 2}
  rock:
    - guild ship: {forces: 1, to: pasty-mesa@8}
    - expect:
        guild: {spice: 1}
  an enemy's city:
    - guild ship: {forces: 3, to: carthag}
    - expect:
        guild: {spice: 0}
        harkonnen: {spice: 12}
  its own sietch:
    - guild ship: {forces: 2, to: tueks-sietch}
    - expect:
        guild: {spice: 1}
