title: In the Basic game only the Fremen place, and they place once
cites:
  - setup.stage.forces: rulebook p6
  - setup.stages.completion: rulebook p6
  - setup.stages.who-may-act
start:
  game: basic
  factions: {atreides: 8, bene-gesserit: 11, fremen: 14, emperor: 17}
steps:
  - until: forces
  - atreides place: {arrakeen: 10}
    refused: setup.stages.who-may-act
  - emperor place: {sietch-tabr: 10}
    refused: setup.stages.who-may-act
  - bene-gesserit place: {arrakeen: 1}
    refused: setup.stages.who-may-act
  - fremen place: {sietch-tabr: 10}
  - expect:
      public: {turn: 1, phase: storm, board.polar-sink.bene-gesserit: 1}
  - fremen place: {false-wall-south@4: 10}
    refused: setup.stages.who-may-act
  - bene-gesserit place: {arrakeen: 1}
    refused: setup.stages.who-may-act
