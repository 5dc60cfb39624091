title: Trip to Gamont can send home a force of CHOAM's ally
cites:
  - choam.worthless.trip-to-gamont: choam-richese p7
start:
  game: basic
  factions: {atreides: 8, choam: 11, emperor: 14}
  deal:
    hands: {choam: [trip-to-gamont]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: choam
  - choam ally: atreides
  - until: mentat
  - choam trip-to-gamont: {faction: atreides, from: arrakeen}
  - until: {turn: 3, phase: storm}
  - expect:
      public: {board.arrakeen.atreides: 9}
      atreides: {reserves: 11}
