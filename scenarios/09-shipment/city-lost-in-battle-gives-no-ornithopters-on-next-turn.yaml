title: A city lost in battle gives no ornithopters on the next turn
cites:
  - movement.ornithopters: rulebook p9
  - movement.on-foot: rulebook p9
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 2, from: arrakeen, to: polar-sink}
  - until: {prompt: fight}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: hasimir-fenring}
  - atreides plan: {leader: dr-wellington-yueh}
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor move: {forces: 1, from: arrakeen, to: wind-pass@15}
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 2, from: polar-sink, to: the-great-flat}
    refused: movement.on-foot
  - expect:
      public: {board.wind-pass.emperor: 1}
