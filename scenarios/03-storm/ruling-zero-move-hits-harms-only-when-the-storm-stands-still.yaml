title: Under zero-move-hits the storm harms its own sector again when it stands still, but not when it leaves
cites:
  - storm.start-sector: rulebook p7
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  rulings: {storm-start-sector: zero-move-hits}
  deal:
    hands: {emperor: [weather-control]}
    storm: [2]
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 4, to: cielago-west@1}  # two are lost on landing
  - until: {turn: 2, phase: storm}
branches:
  the storm leaves:
    - until: spice-blow
    - expect:
        public: {storm: 3, board.cielago-west.fremen: 2, factions.fremen.tanks: 2}
  the storm stands still:
    - emperor weather-control: 0
    - expect:
        public: {storm: 1, board.cielago-west.fremen: 1, factions.fremen.tanks: 3}
