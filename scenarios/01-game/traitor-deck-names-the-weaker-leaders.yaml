title: The traitor deck has a card for each of the four weaker leaders of every faction
cites:
  - components.traitor-deck
start:
  game: [basic, advanced]
  factions: [atreides, bene-gesserit, emperor, fremen, guild, harkonnen]
  deal:
    traitors:
      atreides: [margot-lady-fenring, mother-ramallo, princess-irulan, wanna-yueh]
      bene-gesserit: [captain-aramsham, burseg, caid, bashar]
      emperor: [chani, otheym, shadout-mapes, jamis]
      fremen: [esmar-tuek, master-bewt, soo-soo-sook, guild-rep]
      guild: [beast-rabban, piter-de-vries, captain-iakin-nefud, umman-kudu]
      harkonnen: [lady-jessica, gurney-halleck, duncan-idaho, dr-wellington-yueh]
steps:
  - until: traitors
  - expect:
      atreides: {traitor-choices: [margot-lady-fenring, mother-ramallo, princess-irulan, wanna-yueh]}
      bene-gesserit: {traitor-choices: [captain-aramsham, burseg, caid, bashar]}
      emperor: {traitor-choices: [chani, otheym, shadout-mapes, jamis]}
      fremen: {traitor-choices: [esmar-tuek, master-bewt, soo-soo-sook, guild-rep]}
      guild: {traitor-choices: [beast-rabban, piter-de-vries, captain-iakin-nefud, umman-kudu]}
      harkonnen: {traitors: [lady-jessica, gurney-halleck, duncan-idaho, dr-wellington-yueh]}
