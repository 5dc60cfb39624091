title: Under any-but-special a true prediction takes a default victory
cites:
  - bene-gesserit.prediction.win: rulebook p18
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, atreides: 11, emperor: 14}
  turns: 1
  rulings: {prediction-and-default-victory: any-but-special}
steps:
  - until: prediction
branches:
  the winner is named:
    - bene-gesserit predict: {faction: atreides, turn: 1}
    - until: game-over
    - expect:
        public: {winners: [bene-gesserit], victory: prediction}
  another faction is named:
    - bene-gesserit predict: {faction: emperor, turn: 1}
    - until: game-over
    - expect:
        public: {winners: [atreides], victory: default}
