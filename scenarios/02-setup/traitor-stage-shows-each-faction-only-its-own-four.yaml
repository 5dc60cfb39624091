title: In the traitor stage each faction sees its own four cards and who is awaited, and has nothing else yet
cites:
  - setup.stage.traitors: rulebook p6
  - setup.stages.public
  - setup.traitor-pool: rulebook p6
  - setup.order: rulebook p6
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
  - expect:
      public:
        turn: 0
        phase: traitors
        prompt: {name: keep-traitor, factions: [atreides, bene-gesserit, fremen]}
        factions.atreides.traitor-choices: hidden
        factions.harkonnen.traitors: hidden
        board.arrakeen.atreides: 0
        board.carthag.harkonnen: 0
        board.polar-sink.bene-gesserit: 0
      atreides:
        traitor-choices: [stilgar, alia, feyd-rautha, duncan-idaho]
        traitors: []
        spice: 0
        hand: []
        may: [keep-traitor]
        factions.fremen.traitor-choices: hidden
        factions.harkonnen.traitors: hidden
        factions.bene-gesserit.prediction: hidden
      bene-gesserit:
        traitor-choices: [chani, jamis, otheym, thufir-hawat]
        spice: 0
        hand: []
        factions.atreides.traitor-choices: hidden
      fremen: {traitor-choices: [lady-jessica, gurney-halleck, wanna-yueh, umman-kudu], spice: 0, hand: []}
      harkonnen:
        traitors: [beast-rabban, shadout-mapes, mother-ramallo, piter-de-vries]
        traitor-choices: []
        spice: 0
        hand: []
        may: []
        factions.atreides.traitor-choices: hidden
