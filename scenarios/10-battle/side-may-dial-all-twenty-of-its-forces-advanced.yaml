title: A side may dial all twenty of its forces (Advanced)
cites:
  - battle.advanced.dial: rulebook p13
  - battle.advanced.winner-losses: rulebook p13
start:
  game: advanced
  factions: {atreides: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 10, to: arrakeen}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {prompt: fight}
  - atreides fight: {in: arrakeen, against: emperor}
  - atreides plan: {leader: dr-wellington-yueh, dial: 10.5}
    refused: battle.advanced.dial
  - atreides plan: {leader: dr-wellington-yueh, dial: 10}
  - emperor plan: {leader: hasimir-fenring}
  - expect:
      public: {battle.winner: atreides, board.arrakeen.atreides: 0}
      atreides: {tanks: 20}
