title: Reserves cannot land in Sietch Tabr while two other factions occupy it, and can while one does
cites:
  - fremen.shipment: rulebook p16
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, fremen: 14}
steps:
  - until: forces
  - fremen place: {false-wall-west@17: 10}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: sietch-tabr}
  - until: {phase: shipment, faction: guild}
branches:
  two:
    - guild ship: {forces: 1, to: sietch-tabr}
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 2, to: sietch-tabr}
      refused: fremen.shipment
  one:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 2, to: sietch-tabr}
    - expect:
        fremen: {board.sietch-tabr.fremen: 2, spice: 3}
