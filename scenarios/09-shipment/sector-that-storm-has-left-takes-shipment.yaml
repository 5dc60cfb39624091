title: The sector that the storm has left takes a shipment, and the one that it has reached does not
cites:
  - shipment.not-into-storm: rulebook p9
  - movement.storm: rulebook p7
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11}
  deal:
    storm: [2]
steps:
  - until: storm
  - emperor dial: 4
  - guild dial: 0  # 1 + 4 = 5, and 7 on turn 2
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: pasty-mesa@7}
    refused: [shipment.not-into-storm, storm.obstruction]
  - emperor ship: {forces: 2, to: pasty-mesa@5}
  - emperor move: {forces: 1, from: pasty-mesa@5, to: pasty-mesa@7}
    refused: [movement.storm, storm.obstruction]
  - emperor move: {forces: 1, from: pasty-mesa@5, to: pasty-mesa@6}
  - expect:
      public: {board.pasty-mesa@6.emperor: 1}
