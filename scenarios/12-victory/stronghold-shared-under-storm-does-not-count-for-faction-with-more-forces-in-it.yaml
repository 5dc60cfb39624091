title: A stronghold shared under the storm does not count for the faction with more forces in it
cites:
  - victory.contested: faq-2020 p1
start:
  game: advanced
  factions: {atreides: 17, fremen: 2, emperor: 5}
  deal:
    storm: [1]
steps:
  - until: forces
  - fremen place: {false-wall-west@17: 10}
  - atreides dial: 12
  - fremen dial: 0
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: sietch-tabr}
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 1, to: polar-sink}
  - fremen move: {forces: 1, from: false-wall-west@17, to: habbanya-sietch}
  - until: {turn: 2, phase: shipment, faction: fremen}
  - fremen ship: {forces: 6, to: sietch-tabr}
  - fremen move: {forces: 1, from: polar-sink, to: carthag}
  - until: {turn: 3, phase: storm}
  - expect:
      public:
        winners: []
        board.sietch-tabr.atreides: 1
        board.sietch-tabr.fremen: 3
        board.habbanya-sietch.fremen: 1
        board.carthag.fremen: 1
