title: A faction that wins before the turn predicted for it keeps its win
cites:
  - bene-gesserit.prediction.win: rulebook p18
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, bene-gesserit: 11, emperor: 14}
steps:
  - bene-gesserit predict: {faction: harkonnen, turn: 2}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: habbanya-sietch}
  - harkonnen move: {forces: 1, from: carthag, to: arrakeen}
  - until: game-over
  - expect:
      public: {turn: 1, winners: [harkonnen]}
