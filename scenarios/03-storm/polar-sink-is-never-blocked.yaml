title: The Polar Sink can be entered, left and crossed wherever the storm is
cites:
  - storm.polar-sink
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11}
steps:
  - until: storm
  - atreides dial: 0
branches:
  storm in the last sector:
    - emperor dial: 17
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: polar-sink}
    - emperor move: {forces: 1, from: polar-sink, to: cielago-north@1}
    - expect:
        public: {storm: 18, board.polar-sink.emperor: 1, board.cielago-north.emperor: 1}
  a way round the storm:
    - emperor dial: 7
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 2, from: arrakeen, to: false-wall-east@7}
    - expect:
        public: {storm: 8, board.false-wall-east@7.atreides: 2}
