title: A cancelled immunity feeds the worm the Fremen of every sector (Basic)
cites:
  - karama.cancel.worm-immunity: faq-2020 p7
start:
  game: basic
  factions: {fremen: 8, emperor: 11}
  deal:
    hands: {emperor: [karama]}
    spice: [hagga-basin, shai-hulud]
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 5, to: hagga-basin@12}
  - fremen move: {forces: 2, from: sietch-tabr, to: hagga-basin@13}
  - until: {turn: 2, phase: spice-blow}
  - emperor karama: {cancel: worm-immunity}
  - expect:
      public: {board.hagga-basin.fremen: 0, board.sietch-tabr.fremen: 8, factions.fremen.tanks: 7}
