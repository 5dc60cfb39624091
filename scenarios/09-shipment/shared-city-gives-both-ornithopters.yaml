title: Two enemies in one city both have ornithopters
cites:
  - movement.ornithopters-shared-city: rulebook p9
start:
  game: [basic, advanced]
  factions: {guild: 8, atreides: 11}
steps:
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: arrakeen}
  - guild move: {forces: 5, from: tueks-sietch, to: polar-sink}
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 3, from: arrakeen, to: harg-pass@4}
  - expect:
      public: {board.polar-sink.guild: 5, board.harg-pass.atreides: 3, board.arrakeen: {guild: 1, atreides: 7}}
