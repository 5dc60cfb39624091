title: Shifting forces inside a territory is that turn's move
cites:
  - movement.within-territory
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: pasty-mesa@5}
  - emperor move: {forces: 2, from: pasty-mesa@5, to: pasty-mesa@8}
  - expect:
      public: {board.pasty-mesa@5.emperor: 1, board.pasty-mesa@8.emperor: 2}
  - emperor move: {forces: 1, from: pasty-mesa@5, to: tueks-sietch}
    refused: [movement.one-group, movement.within-territory]
