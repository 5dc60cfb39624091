title: Trip to Gamont sends home a force in the storm's sector
cites:
  - choam.worthless.trip-to-gamont-storm
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11}
  deal:
    hands: {choam: [trip-to-gamont]}
steps:
  - until: {prompt: dial}
  - choam dial: 9
  - atreides dial: 0
  - until: mentat
  - expect:
      public: {storm: 10}
  - choam trip-to-gamont: {faction: atreides, from: arrakeen}
  - until: {turn: 2, phase: storm}
  - expect:
      public: {board.arrakeen.atreides: 9}
      atreides: {reserves: 11}
