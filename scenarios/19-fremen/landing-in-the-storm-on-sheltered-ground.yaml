title: Fremen may land in the storm on sheltered ground too, and lose half there
cites:
  - fremen.ship-into-storm: faq-2020 p5
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
steps:
  - until: storm
  - fremen dial: 13
  - emperor dial: 0
  - until: {phase: shipment, faction: fremen}
branches:
  Sietch Tabr:
    - fremen ship: {forces: 4, to: sietch-tabr}
    - expect:
        fremen: {board.sietch-tabr.fremen: 12, tanks: 2}
  rock:
    - fremen ship: {forces: 5, to: plastic-basin@14}
    - expect:
        fremen: {board.plastic-basin.fremen: 2, tanks: 3}
