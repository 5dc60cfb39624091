title: A cancel of the Fremen's Hajr march leaves the first march standing and the second at one territory
cites:
  - karama.cancel.fremen-movement: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11}
  deal:
    hands: {emperor: [karama], fremen: [hajr]}
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen move: {forces: 4, from: sietch-tabr, to: hagga-basin@13}
  - fremen hajr
  - fremen move: {forces: 4, from: hagga-basin@13, to: harg-pass@4}
  - emperor karama: {cancel: fremen-movement}
  - expect:
      public: {board.hagga-basin.fremen: 4}
  - fremen move: {forces: 4, from: hagga-basin@13, to: imperial-basin@10}
    refused: [karama.cancel.fremen-movement, movement.on-foot]
  - fremen move: {forces: 4, from: hagga-basin@13, to: polar-sink}
  - expect:
      public: {board.polar-sink.fremen: 4}
