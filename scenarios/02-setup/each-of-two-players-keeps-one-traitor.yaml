title: In a game of two, each faction still keeps just one of its four traitor cards
cites:
  - setup.traitor-choice: rulebook p6
start:
  game: [basic, advanced]
  factions: [atreides, guild]
  deal:
    traitors:
      atreides: [staban-tuek, esmar-tuek, master-bewt, duncan-idaho]
      guild: [thufir-hawat, lady-jessica, gurney-halleck, guild-rep]
steps:
  - atreides keep-traitor: esmar-tuek
  - guild keep-traitor: gurney-halleck
  - expect:
      atreides: {traitors: [esmar-tuek]}
      guild: {traitors: [gurney-halleck]}
