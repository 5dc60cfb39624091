title: A faction cannot keep a card that was dealt to another or to nobody
cites:
  - setup.traitor-choice: rulebook p6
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
  - atreides keep-traitor: chani  # dealt to the Bene Gesserit
    refused: setup.traitor-choice
  - atreides keep-traitor: beast-rabban  # kept by the Harkonnen
    refused: setup.traitor-choice
  - atreides keep-traitor: princess-irulan  # still in the deck
    refused: setup.traitor-choice
  - atreides keep-traitor: bashar  # the Emperor is not in the game
    refused: [setup.traitor-choice, setup.traitor-pool]
  - atreides keep-traitor: feyd-rautha
  - expect:
      atreides: {traitors: [feyd-rautha], traitor-choices: []}
