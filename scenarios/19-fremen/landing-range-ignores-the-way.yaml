title: Neither the storm nor enemies on the way narrow the Fremen's landing range
cites:
  - fremen.shipment: rulebook p16
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11, guild: 14}
branches:
  the storm over the Great Flat:
    - until: storm
    - emperor dial: 14
    - guild dial: 0
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 3, to: false-wall-west@17}
    - expect:
        fremen: {board.false-wall-west.fremen: 3, tanks: 0}
  the storm between:
    - until: storm
    - emperor dial: 12
    - guild dial: 0
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 3, to: tsimpo@11}
    - expect:
        fremen: {board.tsimpo.fremen: 3, tanks: 0}
  enemies in the Great Flat:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: the-great-flat}
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 3, to: the-great-flat}
    - expect:
        fremen: {board.the-great-flat: {fremen: 3, emperor: 2}, spice: 3}
  beside an enemy in their own sietch:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: sietch-tabr}
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 3, to: sietch-tabr}
    - expect:
        fremen: {board.sietch-tabr: {fremen: 13, emperor: 2}, spice: 3}
        guild: {spice: 7}
  on two turns running:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 3, to: polar-sink}
    - until: {turn: 2, phase: shipment, faction: fremen}
    - fremen ship: {forces: 4, to: polar-sink}
    - expect:
        fremen: {board.polar-sink.fremen: 7, spice: 3}
