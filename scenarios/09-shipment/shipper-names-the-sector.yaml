title: Shipped forces land in the one sector that is named
cites:
  - shipment.sector: rulebook p9
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: pasty-mesa}
    refused: shipment.sector
  - emperor ship: {forces: 2, to: pasty-mesa@7}
  - expect:
      public: {board.pasty-mesa@7.emperor: 2, board.pasty-mesa@5.emperor: 0, board.pasty-mesa.emperor: 2}
