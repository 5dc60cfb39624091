title: Basic Bene Gesserit have nothing to place, so the last traitor choice completes set-up
cites:
  - setup.stages: rulebook p6
  - setup.stages.completion: rulebook p6
start:
  game: basic
  factions: {bene-gesserit: 8, harkonnen: 11}
  deal:
    traitors: {bene-gesserit: [alia]}
    hands: {bene-gesserit: [shield], harkonnen: [lasgun, kulon]}
steps:
  - bene-gesserit predict: {faction: harkonnen, turn: 2}
  - bene-gesserit keep-traitor: alia
  - expect:
      public: {turn: 1, phase: storm, board.polar-sink.bene-gesserit: 1}
      bene-gesserit: {hand: [shield], spice: 5}
      harkonnen: {hand: [lasgun, kulon]}
