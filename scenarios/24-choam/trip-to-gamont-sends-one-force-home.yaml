title: In the Mentat Pause Trip to Gamont returns one rival force to its reserves
cites:
  - choam.worthless.trip-to-gamont: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {choam: [trip-to-gamont]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: habbanya-sietch}
  - choam trip-to-gamont: {faction: atreides, from: arrakeen}
    refused: choam.worthless.trip-to-gamont
  - until: mentat
branches:
  a rival's force:
    - choam trip-to-gamont: {faction: atreides, from: arrakeen}
    - until: {turn: 2, phase: storm}
    - expect:
        public: {board.arrakeen.atreides: 9, discards.treachery: trip-to-gamont}
        atreides: {reserves: 11, tanks: 0}
        choam: {hand: [], spice: 7}  # 2 + 6 - 1
  not its own:
    - choam trip-to-gamont: {faction: choam, from: habbanya-sietch}
      refused: choam.worthless.trip-to-gamont
  not where the rival has none:
    - choam trip-to-gamont: {faction: atreides, from: carthag}
      refused: choam.worthless.trip-to-gamont
