title: In Basic the storm bars Fremen reserves from its sector, but not from ground beyond it
cites:
  - fremen.shipment: rulebook p16
  - shipment.not-into-storm: rulebook p9
start:
  game: basic
  factions: {fremen: 8, emperor: 11}
steps:
  - until: storm
  - fremen dial: 14
  - emperor dial: 0  # the storm stands in sector 15
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 4, to: the-great-flat}
    refused: [shipment.not-into-storm, fremen.shipment, storm.obstruction]
  - fremen ship: {forces: 4, to: wind-pass@16}
  - expect:
      public: {board.wind-pass@16.fremen: 4}
      fremen: {tanks: 0}
