title: A faction dealt nothing but its own leaders keeps one of them, and the Harkonnen keep all four
cites:
  - setup.traitor-own-leader: rulebook p6
  - setup.traitor-pool: rulebook p6
  - setup.stage.traitors: rulebook p6
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11}
  deal:
    traitors: {atreides: [thufir-hawat, lady-jessica, gurney-halleck, duncan-idaho], harkonnen: [feyd-rautha, beast-rabban, piter-de-vries, captain-iakin-nefud]}
steps:
  - atreides keep-traitor: duncan-idaho
  - expect:
      public: {turn: 1}
      atreides: {traitors: [duncan-idaho]}
      harkonnen: {traitors: [feyd-rautha, beast-rabban, piter-de-vries, captain-iakin-nefud]}
