title: In the prediction stage every other choice, and a prediction by anyone else, is refused
cites:
  - setup.stages.who-may-act
start:
  game: [basic, advanced]
  factions: {atreides: 8, bene-gesserit: 11, fremen: 14, harkonnen: 17}
  deal:
    traitors:
      atreides: [stilgar, alia, feyd-rautha, duncan-idaho]
      bene-gesserit: [chani, jamis, otheym, thufir-hawat]
      fremen: [lady-jessica, gurney-halleck, wanna-yueh, umman-kudu]
      harkonnen: [beast-rabban, shadout-mapes, mother-ramallo, piter-de-vries]
steps:
  - atreides predict: {faction: fremen, turn: 3}
    refused: setup.stages.who-may-act
  - atreides keep-traitor: stilgar
    refused: setup.stages.who-may-act
  - bene-gesserit keep-traitor: chani
    refused: setup.stages.who-may-act
  - fremen place: {sietch-tabr: 10}
    refused: setup.stages.who-may-act
  - bene-gesserit place: {polar-sink: 1}
    refused: setup.stages.who-may-act
  - atreides dial: 3
    refused: setup.stages.who-may-act
  - expect:
      public: {phase: prediction, prompt.factions: [bene-gesserit]}
  - bene-gesserit predict: {faction: fremen, turn: 3}
  - expect:
      bene-gesserit: {prediction: {faction: fremen, turn: 3}}
