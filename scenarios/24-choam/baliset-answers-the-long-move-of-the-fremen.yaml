title: Baliset answers a Fremen move of two territories, at its end or on its only route
cites:
  - choam.worthless.baliset: choam-richese p7
  - choam.worthless.baliset-passing-through
start:
  game: [basic, advanced]
  factions: {choam: 8, fremen: 11}
  deal:
    hands: {choam: [baliset]}
steps:
  - until: {phase: shipment, faction: choam}
branches:
  at its end:
    - choam ship: {forces: 1, to: hagga-basin@13}
    - until: {phase: shipment, faction: fremen}
    - fremen move: {forces: 3, from: sietch-tabr, to: hagga-basin@13}
    - choam baliset: {against: fremen, in: hagga-basin}
    - expect:
        public: {board.sietch-tabr.fremen: 10, board.hagga-basin.fremen: 0}
      without: [choam.worthless.baliset-passing-through]
  on its route:
    - choam ship: {forces: 1, to: plastic-basin@13}
    - until: {phase: shipment, faction: fremen}
    - fremen move: {forces: 3, from: sietch-tabr, to: hagga-basin@13}
    - choam baliset: {against: fremen, in: plastic-basin}
    - expect:
        public: {board.sietch-tabr.fremen: 10, board.hagga-basin.fremen: 0}
      applies: [choam.worthless.baliset-passing-through]
