title: Under start-included the storm harms its own sector again, whether it leaves or stands still
cites:
  - fremen.storm-losses: rulebook p16
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  rulings: {storm-start-sector: start-included}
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
        public: {storm: 3, board.cielago-west.fremen: 1, factions.fremen.tanks: 3}
  the storm stands still:
    - emperor weather-control: 0
    - expect:
        public: {storm: 1, board.cielago-west.fremen: 1, factions.fremen.tanks: 3}
