title: Advisors may walk into a stronghold of two factions, but not as fighters
cites:
  - bene-gesserit.advisors.move-to-occupied: rulebook p18
  - bene-gesserit.advisors.peaceful: rulebook p18
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, atreides: 14}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: rim-wall-west}
  - bene-gesserit accompany: rim-wall-west
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit move: {forces: 1, from: rim-wall-west, to: arrakeen, as: fighters}
    refused: [bene-gesserit.advisors.move-to-occupied, movement.stronghold-limit]
  - bene-gesserit move: {forces: 1, from: rim-wall-west, to: arrakeen, as: advisors}
  - expect:
      public: {board.arrakeen: {atreides: 10, emperor: 1, bene-gesserit: {advisors: 1}}}
