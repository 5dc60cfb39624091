title: Forces in the Polar Sink lie in no sector that the storm enters
cites:
  - storm.polar-sink
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11}
steps:
  - until: {turn: 1, phase: spice-blow}
    without: [storm.polar-sink]  # nobody is there yet
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: polar-sink}
  - until: {turn: 2, phase: storm}
  - until: spice-blow
    applies: [storm.polar-sink]
  - expect:
      public: {board.polar-sink.emperor: 2, factions.emperor.tanks: 0}
