title: Trip to Gamont sends an advisor home
cites:
  - choam.worthless.trip-to-gamont: choam-richese p7
start:
  game: advanced
  factions: {choam: 8, bene-gesserit: 11, atreides: 14}
  deal:
    hands: {choam: [trip-to-gamont]}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: mentat
  - choam trip-to-gamont: {faction: bene-gesserit, from: arrakeen}
  - until: {turn: 2, phase: storm}
  - expect:
      public: {board.arrakeen: {bene-gesserit: 0, atreides: 10}, factions.bene-gesserit.reserves: 20}
