title: Trip to Gamont can take away a third stronghold before victory is tested
cites:
  - choam.worthless.trip-to-gamont: choam-richese p7
start:
  game: [basic, advanced]
  factions: {atreides: 8, choam: 11, emperor: 14}
  deal:
    hands: {choam: [trip-to-gamont]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: sietch-tabr}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: mentat
  - choam trip-to-gamont: {faction: atreides, from: carthag}
  - until: {turn: 2, phase: storm}
  - expect:
      public: {turn: 2, board.carthag.atreides: 0, board.sietch-tabr.atreides: 1}
