title: The Guild wins the last turn with no forces on the map and no spice
cites:
  - guild.special-victory: rulebook p19
start:
  game: [basic, advanced]
  factions: {guild: 8, atreides: 11, harkonnen: 14}
  turns: 1
steps:
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 5, from: tueks-sietch, to: reserves}
  - guild bribe: {to: atreides, spice: 2}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: tueks-sietch}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: habbanya-sietch}
  - until: game-over
  - expect:
      public: {winners: [guild], victory: guild}
