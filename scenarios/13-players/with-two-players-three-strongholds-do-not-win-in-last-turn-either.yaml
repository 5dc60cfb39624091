title: With two players three strongholds do not win in the last turn either
cites:
  - players.two: rulebook p6
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11}
  turns: 1
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: habbanya-sietch}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: game-over
  - expect:
      public: {winners: [guild], victory: guild}
