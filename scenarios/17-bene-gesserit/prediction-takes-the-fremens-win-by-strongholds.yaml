title: Predicted Fremen who win by strongholds on the last turn have no special victory, so the prediction takes the win
cites:
  - bene-gesserit.prediction.win: rulebook p18
start:
  game: [basic, advanced]
  factions: {fremen: 8, bene-gesserit: 11, emperor: 14}
  turns: 2
steps:
  - bene-gesserit predict: {faction: fremen, turn: 2}
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 2, to: tsimpo@12}
  - fremen move: {forces: 2, from: tsimpo, to: carthag}
  - until: {turn: 2, phase: shipment, faction: fremen}
  - fremen move: {forces: 1, from: carthag, to: arrakeen}
  - until: game-over
  - expect:
      public: {winners: [bene-gesserit], victory: prediction}
