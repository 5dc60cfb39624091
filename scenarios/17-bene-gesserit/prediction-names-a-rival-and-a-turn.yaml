title: The prediction names another faction and a turn from 1 to 10, in secret and for good
cites:
  - bene-gesserit.prediction.choose: rulebook p18
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, atreides: 11, emperor: 14}
steps:
  - until: prediction
  - bene-gesserit predict: {faction: bene-gesserit, turn: 3}
    refused: bene-gesserit.prediction.choose
  - bene-gesserit predict: {faction: emperor, turn: 0}
    refused: bene-gesserit.prediction.choose
  - bene-gesserit predict: {faction: emperor, turn: 11}
    refused: bene-gesserit.prediction.choose
branches:
  the first turn:
    - bene-gesserit predict: {faction: emperor, turn: 1}
    - expect:
        public: {factions.bene-gesserit.prediction: hidden}
        bene-gesserit: {prediction: {faction: emperor, turn: 1}}
        emperor: {factions.bene-gesserit.prediction: hidden}
  the tenth turn:
    - bene-gesserit predict: {faction: atreides, turn: 10}
    - bene-gesserit predict: {faction: emperor, turn: 2}
      refused: [bene-gesserit.prediction.choose, setup.stages.who-may-act, setup.stage.prediction]
    - expect:
        bene-gesserit: {prediction: {faction: atreides, turn: 10}}
