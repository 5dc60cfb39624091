title: Without the Bene Gesserit set-up opens with the traitor cards already dealt
cites:
  - setup.stages: rulebook p6
  - players.absent-factions: faq-2020 p2
  - setup.stages.who-may-act
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11}
  deal:
    traitors: {fremen: [bashar, caid, burseg, jamis], emperor: [stilgar]}
steps:
  - expect:
      public: {turn: 0, phase: traitors, prompt.factions: [fremen, emperor]}
      fremen: {traitor-choices: [bashar, caid, burseg, jamis], spice: 0}
  - fremen predict: {faction: emperor, turn: 2}
    refused: setup.stages.who-may-act
  - fremen keep-traitor: caid
  - emperor keep-traitor: stilgar
  - expect:
      public: {turn: 0, phase: forces, prompt: {name: place, factions: [fremen]}}
