title: Naming the winner of a default victory does not take it
cites:
  - bene-gesserit.prediction.not-special: rulebook p18
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, atreides: 11}
  turns: 1
steps:
  - bene-gesserit predict: {faction: atreides, turn: 1}
  - until: game-over
  - expect:
      public: {winners: [atreides], victory: default}
