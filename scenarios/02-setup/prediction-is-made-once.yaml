title: The prediction cannot be made again in any later stage
cites:
  - setup.prediction-timing: rulebook p18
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
  - bene-gesserit predict: {faction: fremen, turn: 3}
  - bene-gesserit predict: {faction: atreides, turn: 5}
    refused: setup.stages.who-may-act
  - until: forces
  - bene-gesserit predict: {faction: atreides, turn: 5}
    refused: setup.stages.who-may-act
  - until: storm
  - bene-gesserit predict: {faction: atreides, turn: 5}
    refused: setup.stages.who-may-act
  - expect:
      bene-gesserit: {prediction: {faction: fremen, turn: 3}}
      fremen: {factions.bene-gesserit.prediction: hidden}
      public: {factions.bene-gesserit.prediction: hidden}
