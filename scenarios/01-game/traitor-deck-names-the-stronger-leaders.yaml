title: The traitor deck has a card for each of the four stronger leaders of every faction
cites:
  - components.traitor-deck
start:
  game: [basic, advanced]
  factions: [atreides, bene-gesserit, emperor, fremen, guild, harkonnen]
  deal:
    traitors:
      atreides: [alia, margot-lady-fenring, mother-ramallo, princess-irulan]
      bene-gesserit: [hasimir-fenring, captain-aramsham, burseg, caid]
      emperor: [stilgar, chani, otheym, shadout-mapes]
      fremen: [staban-tuek, esmar-tuek, master-bewt, soo-soo-sook]
      guild: [feyd-rautha, beast-rabban, piter-de-vries, captain-iakin-nefud]
      harkonnen: [thufir-hawat, lady-jessica, gurney-halleck, duncan-idaho]
steps:
  - until: traitors
  - expect:
      atreides: {traitor-choices: [alia, margot-lady-fenring, mother-ramallo, princess-irulan]}
      bene-gesserit: {traitor-choices: [hasimir-fenring, captain-aramsham, burseg, caid]}
      emperor: {traitor-choices: [stilgar, chani, otheym, shadout-mapes]}
      fremen: {traitor-choices: [staban-tuek, esmar-tuek, master-bewt, soo-soo-sook]}
      guild: {traitor-choices: [feyd-rautha, beast-rabban, piter-de-vries, captain-iakin-nefud]}
      harkonnen: {traitors: [thufir-hawat, lady-jessica, gurney-halleck, duncan-idaho]}
