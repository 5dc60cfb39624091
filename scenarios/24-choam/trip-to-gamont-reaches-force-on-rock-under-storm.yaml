title: Trip to Gamont reaches a force on rock under the storm
cites:
  - choam.worthless.trip-to-gamont-storm
start:
  game: basic
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {choam: [trip-to-gamont]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: false-wall-south@5}
  - until: {turn: 3, phase: mentat}
  - expect:
      public: {storm: 5}
  - choam trip-to-gamont: {faction: emperor, from: false-wall-south@5}
  - until: {turn: 4, phase: storm}
  - expect:
      public: {board.false-wall-south.emperor: 1}
      emperor: {reserves: 19, tanks: 0}
