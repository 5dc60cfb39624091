title: A side may dial all twenty of its forces (Basic)
cites:
  - battle.dial: rulebook p10
  - battle.winner-forces: rulebook p11
start:
  game: basic
  factions: {atreides: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 10, to: arrakeen}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {prompt: fight}
  - atreides fight: {in: arrakeen, against: emperor}
  - atreides plan: {leader: dr-wellington-yueh, dial: 21}
    refused: battle.dial
  - atreides plan: {leader: dr-wellington-yueh, dial: 20}
  - emperor plan: {leader: hasimir-fenring}
  - expect:
      public: {battle.winner: atreides, board.arrakeen.atreides: 0}
      atreides: {tanks: 20}
