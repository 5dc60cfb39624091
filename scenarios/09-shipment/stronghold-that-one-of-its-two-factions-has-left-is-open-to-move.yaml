title: A stronghold that one of its two factions has left is open to a move
cites:
  - movement.through-enemies: rulebook p9
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, harkonnen: 14}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 10, from: arrakeen, to: imperial-basin@10}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 3, from: carthag, to: arrakeen}
  - expect:
      public: {board.arrakeen.emperor: 2, board.arrakeen.harkonnen: 3, board.arrakeen.atreides: 0}
