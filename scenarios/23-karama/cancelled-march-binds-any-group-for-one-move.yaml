title: After a cancelled march the Fremen may move another group one territory, and walk two next turn
cites:
  - karama.cancel.fremen-movement: faq-2020 p7
  - karama.cancel.revise-action: revised-2.3 p14
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 3, to: polar-sink}
  - fremen move: {forces: 4, from: sietch-tabr, to: the-great-flat}
  - emperor karama: {cancel: fremen-movement}
  - fremen move: {forces: 3, from: polar-sink, to: arrakeen}
    refused: [karama.cancel.fremen-movement, movement.on-foot]
branches:
  another group:
    - fremen move: {forces: 3, from: polar-sink, to: imperial-basin@10}
    - expect:
        public: {board.imperial-basin.fremen: 3, board.sietch-tabr.fremen: 10}
  the next turn:
    - until: {turn: 2, phase: shipment, faction: fremen}
    - fremen move: {forces: 4, from: sietch-tabr, to: the-great-flat}
    - expect:
        public: {board.the-great-flat.fremen: 4}
