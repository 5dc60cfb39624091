title: A wrong prediction does not stop the Bene Gesserit winning by strongholds
cites:
  - victory.solo: rulebook p11
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, emperor: 11, guild: 14}
steps:
  - bene-gesserit predict: {faction: emperor, turn: 2}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: arrakeen}
  - bene-gesserit move: {forces: 1, from: arrakeen, to: carthag}
  - until: {turn: 2, phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, to: sietch-tabr}
  - until: game-over
  - expect:
      public: {winners: [bene-gesserit], victory: strongholds}
