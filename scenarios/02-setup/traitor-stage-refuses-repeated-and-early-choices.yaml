title: Nobody keeps a second traitor, the Harkonnen are not asked, and no force is placed before the last traitor is kept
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
  - until: traitors
  - harkonnen keep-traitor: beast-rabban
    refused: setup.stages.who-may-act
  - fremen keep-traitor: umman-kudu
  - fremen keep-traitor: wanna-yueh
    refused: setup.stages.who-may-act
  - fremen keep-traitor: umman-kudu
    refused: setup.stages.who-may-act
  - fremen place: {sietch-tabr: 10}
    refused: setup.stages.who-may-act
  - bene-gesserit keep-traitor: chani
  - bene-gesserit place: {polar-sink: 1}
    refused: setup.stages.who-may-act
  - atreides keep-traitor: stilgar
  - atreides keep-traitor: alia
    refused: setup.stages.who-may-act
  - until: storm
  - atreides keep-traitor: alia
    refused: setup.stages.who-may-act
  - expect:
      atreides: {traitors: [stilgar]}
      fremen: {traitors: [umman-kudu]}
