title: Nobody enters, leaves or crosses the storm's sector, even on rock or in a stronghold
cites:
  - storm.obstruction: rulebook p7
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11}
steps:
  - until: storm
  - emperor dial: 4
  - guild dial: 0  # sector 5
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: tueks-sietch}
    refused: [storm.obstruction, shipment.not-into-storm]
  - emperor ship: {forces: 2, to: south-mesa@4}
  - emperor move: {forces: 2, from: south-mesa@4, to: false-wall-south@5}
    refused: [storm.obstruction, movement.storm]
  - emperor move: {forces: 2, from: south-mesa@4, to: south-mesa@6}
    refused: [storm.obstruction, movement.storm]
  - emperor move: {forces: 2, from: south-mesa@4, to: false-wall-south@4}
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 5, from: tueks-sietch, to: pasty-mesa@6}
    refused: [storm.obstruction, movement.storm]
  - expect:
      public: {board.false-wall-south@4.emperor: 2, board.tueks-sietch.guild: 5}
