title: A faction ships once a turn, to anywhere, and again on the next turn
cites:
  - shipment.one: rulebook p9
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: habbanya-sietch}
  - emperor ship: {forces: 1, to: habbanya-sietch}
    refused: shipment.one
  - emperor ship: {forces: 1, to: tueks-sietch}
    refused: shipment.one
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: tueks-sietch}
  - expect:
      public: {board.habbanya-sietch.emperor: 2, board.tueks-sietch.emperor: 1}
      emperor: {spice: 7}
