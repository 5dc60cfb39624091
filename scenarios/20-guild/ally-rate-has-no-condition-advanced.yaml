title: The ally of a Guild with nothing on the map ships and cross-ships at half price on any ground (Advanced)
cites:
  - guild.ally.shipping: rulebook p19
start:
  game: advanced
  factions: {guild: 8, emperor: 11, atreides: 14, harkonnen: 17}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud]
    storm: [2]
steps:
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 5, from: tueks-sietch, to: reserves}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: basin}
  - until: {turn: 2, prompt: nexus}
  - guild ally: emperor
  - emperor ally: guild
  - until: {phase: shipment, faction: emperor}
  - expect:
      guild: {spice: 8}
      emperor: {spice: 4}
branches:
  to rock:
    - emperor ship: {forces: 4, to: pasty-mesa@8}
    - expect:
        emperor: {spice: 0, board.pasty-mesa.emperor: 4}
        guild: {spice: 12}
  one force to a stronghold:
    - emperor ship: {forces: 1, to: habbanya-sietch}
    - expect:
        emperor: {spice: 3}
        guild: {spice: 9}
  across to an enemy's city:
    - emperor ship: {forces: 3, from: basin, to: arrakeen}
    - expect:
        emperor: {spice: 2, board.arrakeen.emperor: 3}
        guild: {spice: 10}
  across to the Polar Sink, then on foot:
    - emperor ship: {forces: 3, from: basin, to: polar-sink}
    - emperor move: {forces: 3, from: polar-sink, to: imperial-basin@10}
    - expect:
        emperor: {spice: 1, board.imperial-basin.emperor: 3}
  not into the storm:
    - emperor ship: {forces: 3, from: basin, to: cielago-north@3}
      refused: [guild.cross-ship, guild.ally.shipping, shipment.not-into-storm, storm.obstruction]
  not home from sand:
    - emperor ship: {forces: 3, from: basin, to: reserves}
      refused: guild.ally.shipping
