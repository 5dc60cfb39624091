title: The Polar Sink is safe and open while the storm goes all the way round
cites:
  - storm.polar-sink
  - storm.shelter: rulebook p7
start:
  game: advanced
  factions: {emperor: 8, guild: 11, fremen: 14}  # with the Fremen, the storm deck is used under any ruling
  deal:
    storm: [6, 6, 6]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: polar-sink}
  - until: {turn: 4, phase: shipment, faction: emperor}
  - expect:
      public: {storm: 1, board.polar-sink.emperor: 2}
  - emperor ship: {forces: 1, to: polar-sink}
  - emperor move: {forces: 3, from: polar-sink, to: imperial-basin@10}
  - expect:
      public: {board.imperial-basin.emperor: 3}
      emperor: {tanks: 0}
