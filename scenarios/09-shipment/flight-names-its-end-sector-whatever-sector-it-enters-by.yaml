title: A flight names its end sector, whatever sector it enters by
cites:
  - movement.end-sector
  - movement.sectors-free
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 2, from: arrakeen, to: pasty-mesa}
    refused: movement.end-sector
  - atreides move: {forces: 2, from: arrakeen, to: pasty-mesa@5}
  - expect:
      public: {board.pasty-mesa@5.atreides: 2, board.pasty-mesa@8.atreides: 0}
