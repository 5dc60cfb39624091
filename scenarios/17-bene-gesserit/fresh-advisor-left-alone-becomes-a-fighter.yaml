title: An advisor that came with a shipment becomes a fighter that same turn when it is left alone
cites:
  - bene-gesserit.advisors.fresh: rulebook p18
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: old-gap@10}
  - bene-gesserit accompany: old-gap@10
  - emperor move: {forces: 1, from: old-gap@10, to: arrakeen}
  - expect:
      public: {board.old-gap.bene-gesserit: 1}
    applies: [bene-gesserit.advisors.fresh]
