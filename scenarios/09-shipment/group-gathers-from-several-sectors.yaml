title: One group draws on several sectors of its territory, if the storm cuts none of them off
cites:
  - movement.gather-sectors
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11}
steps:
  - until: forces
  - fremen place: {false-wall-west@16: 4, false-wall-west@18: 6}
branches:
  a clear sky:
    - until: {phase: shipment, faction: fremen}
    - fremen move: {from: {false-wall-west@16: 3, false-wall-west@18: 5}, to: the-greater-flat}
    - expect:
        public: {board.the-greater-flat.fremen: 8, board.false-wall-west@16.fremen: 1, board.false-wall-west@18.fremen: 1}
  the storm between them:
    - until: storm
    - fremen dial: 16
    - emperor dial: 0  # the storm stands in sector 17
    - until: {phase: shipment, faction: fremen}
    - fremen move: {from: {false-wall-west@16: 3, false-wall-west@18: 5}, to: the-greater-flat}
      refused: [movement.gather-sectors, movement.storm, storm.obstruction]
    - fremen move: {forces: 3, from: false-wall-west@16, to: the-greater-flat}
    - expect:
        public: {board.the-greater-flat.fremen: 3, board.false-wall-west@18.fremen: 6}
