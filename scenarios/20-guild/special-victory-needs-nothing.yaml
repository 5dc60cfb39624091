title: The Guild wins the last turn with no forces on the map and no spice
cites:
  - guild.special-victory: rulebook p19
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  turns: 1
steps:
  - until: {prompt: bid, faction: guild}
  - guild bid: 4
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: tueks-sietch}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: habbanya-sietch}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 5, from: tueks-sietch, to: reserves}
  - until: game-over
  - expect:
      public: {winners: [guild], victory: guild}
      guild: {spice: 0}  # 5 - 4 + 2 in fares - 3
