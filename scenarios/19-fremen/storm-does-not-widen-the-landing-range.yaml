title: Fremen cannot land in the storm outside their range
cites:
  - fremen.shipment: rulebook p16
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 2, to: meridian@1}
    refused: [fremen.shipment, fremen.ship-into-storm, shipment.not-into-storm]
  - fremen ship: {forces: 2, to: cielago-west@1}
  - expect:
      public: {storm: 1, board.cielago-west@1.fremen: 1}
      fremen: {tanks: 1}
