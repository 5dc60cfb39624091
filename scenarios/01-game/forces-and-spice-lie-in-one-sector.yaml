title: Forces and spice lie in one sector of a territory that spans several
cites:
  - board.sectors: rulebook p4
start:
  game: basic
  factions: {emperor: 8, atreides: 11}
  deal:
    spice: [old-gap]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: old-gap}
    refused: [board.sectors, shipment.sector]
  - emperor ship: {forces: 3, to: old-gap@9}
  - emperor move: {forces: 1, from: old-gap@9, to: old-gap@11}
  - expect:
      public:
        board.old-gap@9: {emperor: 2, spice: 0}
        board.old-gap@10: {emperor: 0, spice: 6}
        board.old-gap@11: {emperor: 1, spice: 0}
        board.old-gap: {emperor: 3, spice: 6}
