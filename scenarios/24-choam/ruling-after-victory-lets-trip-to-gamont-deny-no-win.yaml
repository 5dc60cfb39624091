title: Under the ruling after-victory the force that Trip to Gamont sends home still counts in the victory check
cites:
  - choam.worthless.trip-to-gamont: choam-richese p7
start:
  game: [basic, advanced]
  factions: {atreides: 8, choam: 11, emperor: 14}
  rulings: {gamont-before-victory: after-victory}
  deal:
    hands: {choam: [trip-to-gamont]}
steps:
  - until: {phase: shipment, faction: atreides}
branches:
  the win stands:
    - atreides ship: {forces: 1, to: sietch-tabr}
    - atreides move: {forces: 1, from: arrakeen, to: carthag}
    - until: mentat
    - choam trip-to-gamont: {faction: atreides, from: carthag}
    - until: {phase: mentat, prompt: phase-end}
    - skip: phase-end
    - expect:
        public: {winners: [atreides], board.carthag.atreides: 1}
  without a win the force leaves after the check:
    - atreides move: {forces: 1, from: arrakeen, to: carthag}
    - until: mentat
    - choam trip-to-gamont: {faction: atreides, from: carthag}
    - until: {phase: mentat, prompt: phase-end}
    - expect:
        public: {board.carthag.atreides: 1}
        choam: {hand: []}
    - until: {turn: 2}
    - expect:
        public: {board.carthag.atreides: 0, factions.atreides.reserves: 11}
