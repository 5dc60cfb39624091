title: Two other factions close Sietch Tabr to Fremen reserves
cites:
  - shipment.stronghold-limit: rulebook p9
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, fremen: 14}
steps:
  - until: forces
  - fremen place: {false-wall-west@17: 10}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: sietch-tabr}
  - until: {phase: shipment, faction: atreides}
branches:
  two rivals:
    - atreides ship: {forces: 1, to: sietch-tabr}
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 3, to: sietch-tabr}
      refused: [shipment.stronghold-limit, fremen.shipment]
  one rival:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 3, to: sietch-tabr}
    - expect:
        public: {board.sietch-tabr: {fremen: 3, emperor: 1}}
