title: A shipment names its sector even where the shipper already stands in one
cites:
  - shipment.sector: rulebook p9
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: pasty-mesa@8}
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: pasty-mesa}
    refused: shipment.sector
  - emperor ship: {forces: 2, to: pasty-mesa@6}
  - expect:
      public: {board.pasty-mesa@6.emperor: 2, board.pasty-mesa@8.emperor: 1}
