title: A garrison pinned by the storm still gives ornithopters to a group elsewhere
cites:
  - movement.ornithopters-under-storm
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11}
steps:
  - until: storm
  - emperor dial: 9
  - atreides dial: 0  # the storm stands in sector 10
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: tueks-sietch}
  - atreides move: {forces: 1, from: arrakeen, to: rim-wall-west}
    refused: [movement.storm, storm.obstruction]
  - atreides move: {forces: 2, from: tueks-sietch, to: polar-sink}
  - expect:
      public: {board.polar-sink.atreides: 2}
