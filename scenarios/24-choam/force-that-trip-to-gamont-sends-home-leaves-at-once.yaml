title: The force that Trip to Gamont sends home leaves before the Mentat Pause ends, and wins nothing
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
  - until: {phase: mentat, prompt: phase-end}
  - expect:
      public: {board.carthag.atreides: 0}
  - skip: phase-end
  - expect:
      public: {turn: 2, winners: []}
