title: Without the Fremen the Bene Gesserit place their one force as soon as the stage opens
cites:
  - setup.stage.forces.bene-gesserit: rulebook p18
  - bene-gesserit.advisors.start: rulebook p18
start:
  game: advanced
  factions: {bene-gesserit: 8, harkonnen: 11}
  deal:
    traitors: {bene-gesserit: [alia]}
steps:
  - until: traitors
  - bene-gesserit keep-traitor: alia
  - expect:
      public: {phase: forces, prompt.factions: [bene-gesserit], board.carthag.harkonnen: 10}
      harkonnen: {hand: [], spice: 10}
  - bene-gesserit place: {carthag: 2}
    refused: bene-gesserit.advisors.start
  - bene-gesserit place: {carthag: 1, arrakeen: 1}
    refused: bene-gesserit.advisors.start
  - bene-gesserit place: {carthag: 1}
  - expect:
      public: {turn: 1, board.carthag.bene-gesserit: {advisors: 1}}
