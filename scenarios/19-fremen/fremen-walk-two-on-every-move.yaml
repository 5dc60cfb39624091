title: The Fremen walk two territories after a landing and on a Hajr move, even when a Karama shortened the first
cites:
  - fremen.movement: rulebook p16
  - karama.cancel.fremen-movement: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {fremen: 8, guild: 11, emperor: 14}
  deal:
    hands: {fremen: [hajr], guild: [karama]}
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 2, to: polar-sink}
  - fremen move: {forces: 2, from: polar-sink, to: arrakeen}
branches:
  a second group by Hajr, which now flies:
    - fremen hajr
    - fremen move: {forces: 3, from: sietch-tabr, to: carthag}
    - expect:
        public: {board.arrakeen.fremen: 2, board.carthag.fremen: 3}
  the first is cancelled:
    - guild karama: {cancel: fremen-movement}
    - fremen move: {forces: 2, from: polar-sink, to: arrakeen}
      refused: karama.cancel.fremen-movement
    - fremen move: {forces: 2, from: polar-sink, to: arsunt@11}
    - fremen hajr
    - fremen move: {forces: 3, from: sietch-tabr, to: hagga-basin@13}
    - expect:
        public: {board.hagga-basin.fremen: 3}
