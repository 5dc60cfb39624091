title: Fremen who landed in the storm lose no more when it leaves or stands still
notes: Rests on the option entered-only of the open question storm-start-sector.
cites:
  - storm.start-sector: rulebook p7
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  deal:
    hands: {emperor: [weather-control]}
    storm: [2]
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 4, to: cielago-west@1}
  - until: {turn: 2, phase: storm}
  - expect:
      public: {board.cielago-west.fremen: 2, factions.fremen.tanks: 2}
branches:
  the storm leaves:
    - until: spice-blow
    - expect:
        public: {storm: 3, board.cielago-west.fremen: 2, factions.fremen.tanks: 2}
  the storm stands still:
    - emperor weather-control: 0
    - expect:
        public: {storm: 1, board.cielago-west.fremen: 2, factions.fremen.tanks: 2}
