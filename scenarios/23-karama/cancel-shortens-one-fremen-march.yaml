title: A cancelled march is withdrawn and may be replaced by one of a single border, and Hajr's move is two again
cites:
  - karama.cancel.fremen-movement: faq-2020 p7
  - karama.cancel.revise-action: revised-2.3 p14
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11}
  deal:
    hands: {emperor: [karama], fremen: [hajr]}
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen move: {forces: 4, from: sietch-tabr, to: the-great-flat}
  - emperor karama: {cancel: fremen-movement}
  - expect:
      public: {board.sietch-tabr.fremen: 10, board.the-great-flat.fremen: 0}
  - fremen move: {forces: 3, from: sietch-tabr, to: funeral-plain}
    refused: [karama.cancel.fremen-movement, movement.on-foot]
  - fremen move: {forces: 5, from: sietch-tabr, to: plastic-basin@14}
  - fremen hajr
  - fremen move: {forces: 5, from: plastic-basin@14, to: polar-sink}
  - expect:
      public: {board.polar-sink.fremen: 5, board.sietch-tabr.fremen: 5}
