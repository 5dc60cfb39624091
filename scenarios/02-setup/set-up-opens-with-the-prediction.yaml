title: Set-up opens with the prediction, before any traitor card is dealt
cites:
  - setup.stages: rulebook p6
  - setup.stage.prediction: rulebook p18
  - setup.prediction-timing: rulebook p18
start:
  game: advanced
  factions: {bene-gesserit: 8, atreides: 11, harkonnen: 14}
steps:
  - expect:
      public: {phase: prediction, prompt.factions: [bene-gesserit]}
      atreides: {traitor-choices: [], hand: [], spice: 0}
