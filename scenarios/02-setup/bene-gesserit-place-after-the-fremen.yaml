title: The Bene Gesserit wait for the Fremen, and every hand waits for the Bene Gesserit
cites:
  - setup.stage.forces.bene-gesserit: rulebook p18
  - setup.stage.forces: rulebook p6
  - setup.stages.completion: rulebook p6
  - setup.stages.who-may-act
start:
  game: advanced
  factions: {bene-gesserit: 8, fremen: 11, harkonnen: 14}
  deal:
    hands: {bene-gesserit: [shield], fremen: [snooper], harkonnen: [lasgun, kulon]}
steps:
  - until: forces
  - expect:
      public: {prompt.factions: [fremen]}
  - bene-gesserit place: {carthag: 1}
    refused: setup.stage.forces.bene-gesserit
  - fremen place: {sietch-tabr: 6, false-wall-south@4: 4}
  - expect:
      public: {turn: 0, phase: forces, prompt: {name: place, factions: [bene-gesserit]}}
      bene-gesserit: {hand: [], may: [place], board.false-wall-south@4.fremen: 4}
      fremen: {hand: [], may: []}
      harkonnen: {hand: []}
  - fremen place: {sietch-tabr: 10}
    refused: setup.stages.who-may-act
  - harkonnen place: {carthag: 1}
    refused: setup.stages.who-may-act
  - bene-gesserit place: {sietch-tabr: 1}
  - expect:
      public:
        turn: 1
        phase: storm
        board.sietch-tabr.bene-gesserit: {advisors: 1}
        board.polar-sink.bene-gesserit: 0
      bene-gesserit: {hand: [shield], reserves: 19}
      fremen: {hand: [snooper]}
      harkonnen: {hand: [lasgun, kulon]}
  - bene-gesserit place: {carthag: 1}
    refused: setup.stages.who-may-act
