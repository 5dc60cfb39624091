title: A faction that has left its city is on foot for its next move
cites:
  - movement.ornithopters: rulebook p9
  - movement.on-foot: rulebook p9
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 10, from: arrakeen, to: polar-sink}
  - until: {turn: 2, phase: shipment, faction: atreides}
  - atreides move: {forces: 10, from: polar-sink, to: arrakeen}
    refused: movement.on-foot
  - atreides move: {forces: 10, from: polar-sink, to: imperial-basin@10}
  - expect:
      public: {board.imperial-basin@10.atreides: 10}
