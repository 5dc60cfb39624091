title: Without the Guild the Fremen win an undecided game, even holding no stronghold
cites:
  - victory.default-fremen: rulebook p23
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, fremen: 14}
  turns: 1
steps:
  - until: forces
  - fremen place: {false-wall-west@17: 10}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: sietch-tabr}
  - until: game-over
  - expect:
      public: {winners: [fremen], victory: default}
