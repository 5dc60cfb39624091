title: Guild transport neither starts nor ends in the storm, nor ends in a full stronghold
cites:
  - guild.cross-ship: rulebook p19
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, atreides: 14}
branches:
  out of the storm:
    - until: storm
    - emperor dial: 4
    - atreides dial: 0  # the storm stands in sector 5
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, from: tueks-sietch, to: carthag}
      refused: [guild.cross-ship, storm.obstruction]
    - guild ship: {forces: 2, from: tueks-sietch, to: reserves}
      refused: [guild.ship-to-reserves, guild.cross-ship, storm.obstruction]
  into the storm, or over it:
    - until: storm
    - emperor dial: 5
    - atreides dial: 0  # the storm stands in sector 6
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, from: tueks-sietch, to: pasty-mesa@6}
      refused: [guild.cross-ship, shipment.not-into-storm, storm.obstruction]
    - guild ship: {forces: 2, from: tueks-sietch, to: pasty-mesa@7}
    - expect:
        public: {board.pasty-mesa@7.guild: 2}
  into a full stronghold:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, from: tueks-sietch, to: arrakeen}
      refused: [guild.cross-ship, shipment.stronghold-limit]
