title: The exception for special victories matters only where the prediction has come true
cites:
  - bene-gesserit.prediction.not-special: rulebook p18
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, emperor: 11, guild: 14}
  turns: 1
branches:
  they named the Guild:
    - bene-gesserit predict: {faction: guild, turn: 1}
    - until: game-over
      applies: [bene-gesserit.prediction.not-special]
    - expect:
        public: {winners: [guild], victory: guild}
  they named the Emperor:
    - bene-gesserit predict: {faction: emperor, turn: 1}
    - until: game-over
      without: [bene-gesserit.prediction.not-special]
    - expect:
        public: {winners: [guild], victory: guild}
