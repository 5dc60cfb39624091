title: In the Basic game their forces are ordinary ones, which cannot become advisors when a rival comes
cites:
  - game.mode: rulebook p13
start:
  game: basic
  factions: {bene-gesserit: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: arrakeen}
    without: [bene-gesserit.advisors.own-shipment]
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - bene-gesserit become-advisors:
    refused: game.mode
  - until: {prompt: fight}
  - expect:
      public: {board.arrakeen: {bene-gesserit: 2, emperor: 1}}
