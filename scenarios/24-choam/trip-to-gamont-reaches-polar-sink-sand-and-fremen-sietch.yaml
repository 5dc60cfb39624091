title: Trip to Gamont reaches the Polar Sink, sand and a Fremen sietch, though CHOAM has no forces on the map
cites:
  - choam.worthless.trip-to-gamont: choam-richese p7
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11, choam: 14}
  deal:
    hands: {choam: [trip-to-gamont]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: polar-sink}
  - emperor move: {forces: 1, from: polar-sink, to: arsunt@11}
  - until: mentat
branches:
  the polar sink:
    - choam trip-to-gamont: {faction: emperor, from: polar-sink}
    - until: {turn: 2, phase: storm}
    - expect:
        public: {board.polar-sink.emperor: 1, board.arsunt.emperor: 1}
        emperor: {tanks: 0, spice: 4}
  a lone force on sand:
    - choam trip-to-gamont: {faction: emperor, from: arsunt@11}
    - until: {turn: 2, phase: storm}
    - expect:
        public: {board.polar-sink.emperor: 2, board.arsunt.emperor: 0}
        emperor: {tanks: 0}
  the fremen:
    - choam trip-to-gamont: {faction: fremen, from: sietch-tabr}
    - until: {turn: 2, phase: storm}
    - expect:
        public: {board.sietch-tabr.fremen: 9}
        fremen: {tanks: 0}
