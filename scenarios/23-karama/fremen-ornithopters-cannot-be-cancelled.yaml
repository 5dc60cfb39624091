title: A Fremen move of one border, or by ornithopter, uses no advantage to cancel
cites:
  - movement.ornithopters: rulebook p9
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 1, to: tsimpo@12}
  - fremen move: {forces: 1, from: tsimpo@12, to: carthag}
  - emperor karama: {cancel: fremen-movement}
    refused: [karama.cancel.fremen-movement, karama.cancel]
  - until: {turn: 2, phase: shipment, faction: fremen}
  - fremen move: {forces: 4, from: sietch-tabr, to: the-great-flat}
  - emperor karama: {cancel: fremen-movement}
    refused: [karama.cancel.fremen-movement, karama.cancel]
  - expect:
      public: {board.the-great-flat.fremen: 4}
