title: A predicted Guild that wins by strongholds on the last turn has no special victory, so the prediction takes the win
cites:
  - bene-gesserit.prediction.win: rulebook p18
start:
  game: [basic, advanced]
  factions: {guild: 8, bene-gesserit: 11, emperor: 14}
  turns: 2
steps:
  - bene-gesserit predict: {faction: guild, turn: 2}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 2, to: arrakeen}
  - until: {turn: 2, phase: shipment, faction: guild}
  - guild move: {forces: 1, from: arrakeen, to: carthag}
  - until: game-over
  - expect:
      public: {winners: [bene-gesserit], victory: prediction}
