title: Of two advisors that came with shipments, only the one left alone may fight that turn
cites:
  - bene-gesserit.advisors.fresh: rulebook p18
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, bene-gesserit: 14}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: rim-wall-west}
  - bene-gesserit accompany: rim-wall-west
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: old-gap@10}
  - bene-gesserit accompany: old-gap@10
  - atreides move: {forces: 1, from: old-gap@10, to: arrakeen}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit move: {forces: 1, from: rim-wall-west, to: arrakeen, as: fighters}
    refused: bene-gesserit.advisors.fresh
  - bene-gesserit move: {forces: 1, from: old-gap@10, to: arrakeen, as: fighters}
  - expect:
      public: {board.arrakeen.bene-gesserit: 1, board.rim-wall-west.bene-gesserit: {advisors: 1}}
