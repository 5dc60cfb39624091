title: All six factions can sit at one table, each with its five leaders
cites:
  - game.players: rulebook p6
  - components.leaders
start:
  game: [basic, advanced]
  factions: [atreides, bene-gesserit, emperor, fremen, guild, harkonnen]
steps:
  - until: storm
  - expect:
      public:
        order: [atreides, bene-gesserit, emperor, fremen, guild, harkonnen]
        factions.atreides.leaders: [thufir-hawat, lady-jessica, gurney-halleck, duncan-idaho, dr-wellington-yueh]
        factions.bene-gesserit.leaders: [alia, margot-lady-fenring, mother-ramallo, princess-irulan, wanna-yueh]
        factions.emperor.leaders: [hasimir-fenring, captain-aramsham, burseg, caid, bashar]
        factions.fremen.leaders: [stilgar, chani, otheym, shadout-mapes, jamis]
        factions.guild.leaders: [staban-tuek, esmar-tuek, master-bewt, soo-soo-sook, guild-rep]
        factions.harkonnen.leaders: [feyd-rautha, beast-rabban, piter-de-vries, captain-iakin-nefud, umman-kudu]
