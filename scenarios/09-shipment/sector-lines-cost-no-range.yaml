title: A group on foot crosses any number of sector lines on either side of its one border
cites:
  - movement.sectors-free
  - movement.end-sector
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: pasty-mesa@5}
  - emperor move: {forces: 2, from: pasty-mesa@5, to: shield-wall}
    refused: movement.end-sector
  - emperor move: {forces: 2, from: pasty-mesa@5, to: shield-wall@9}  # the two meet only in sector 8
  - expect:
      public: {board.shield-wall@9.emperor: 2, board.shield-wall@8.emperor: 0, board.pasty-mesa.emperor: 0}
