title: On the last turn Trip to Gamont can hand the Fremen their victory
cites:
  - choam.worthless.trip-to-gamont: choam-richese p7
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11, guild: 14, choam: 17}
  turns: 1
  deal:
    hands: {choam: [trip-to-gamont]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: habbanya-sietch}
  - until: mentat
  - choam trip-to-gamont: {faction: emperor, from: habbanya-sietch}
  - until: game-over
  - expect:
      public: {winners: [fremen], victory: fremen}
