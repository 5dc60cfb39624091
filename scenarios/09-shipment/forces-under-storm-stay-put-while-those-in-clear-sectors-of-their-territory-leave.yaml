title: Forces under the storm stay put, while those in the clear sectors of their territory leave
cites:
  - movement.storm: rulebook p7
  - storm.obstruction: rulebook p7
  - movement.gather-sectors
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11}
steps:
  - until: forces
  - fremen place: {false-wall-west@16: 3, false-wall-west@17: 2, false-wall-west@18: 5}
  - fremen dial: 15
  - emperor dial: 0
  - until: {phase: shipment, faction: fremen}
  - fremen move: {forces: 3, from: false-wall-west@16, to: false-wall-west@17}
    refused: [movement.storm, storm.obstruction]
  - fremen move: {forces: 3, from: false-wall-west@16, to: polar-sink}
    refused: [movement.storm, storm.obstruction]
  - fremen move: {from: {false-wall-west@16: 1, false-wall-west@17: 2}, to: habbanya-sietch}
    refused: [movement.storm, storm.obstruction, movement.gather-sectors]
  - fremen move: {from: {false-wall-west@17: 2, false-wall-west@18: 5}, to: habbanya-sietch}
  - expect:
      public: {board.habbanya-sietch.fremen: 7, board.false-wall-west.fremen: 3}
