title: A prediction that does not come true is still secret when the game is over
cites:
  - bene-gesserit.prediction.choose: rulebook p18
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, atreides: 11, emperor: 14}
  turns: 1
steps:
  - bene-gesserit predict: {faction: emperor, turn: 1}
  - until: game-over
  - expect:
      public: {winners: [atreides], factions.bene-gesserit.prediction: hidden}
      bene-gesserit: {prediction: {faction: emperor, turn: 1}}
    applies: bene-gesserit.prediction.choose
