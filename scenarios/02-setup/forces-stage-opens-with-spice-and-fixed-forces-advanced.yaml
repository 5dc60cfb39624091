title: The last traitor choice gives out all spice, fixed forces and reserves, but no treachery card (Advanced)
cites:
  - setup.stage.forces: rulebook p6
  - setup.spice: rulebook p6
  - setup.forces: rulebook p6
  - setup.order: rulebook p6
start:
  game: advanced
  factions: [atreides, bene-gesserit, emperor, fremen, guild, harkonnen]
steps:
  - until: forces
  - expect:
      public:
        turn: 0
        prompt: {name: place, factions: [fremen]}
        board.arrakeen.atreides: 10
        board.carthag.harkonnen: 10
        board.tueks-sietch.guild: 5
        board.polar-sink.bene-gesserit: 0
        board.sietch-tabr.fremen: 0
        factions.atreides.spice: hidden
        factions.atreides.hand: hidden
      atreides: {spice: 10, reserves: 10, tanks: 0, hand: [], may: [], factions.emperor.spice: hidden}
      bene-gesserit: {spice: 5, hand: [], may: []}
      emperor: {spice: 10, reserves: {regular: 15, elite: 5}, hand: []}
      fremen: {spice: 3, hand: [], may: [place]}
      guild: {spice: 5, reserves: 15, hand: []}
      harkonnen: {spice: 10, reserves: 10, hand: []}
  - until: storm
  - expect:
      public:
        factions.bene-gesserit.reserves: 19
        board.polar-sink.bene-gesserit: 1
        board.sietch-tabr.fremen: 10
        factions.fremen.reserves: {regular: 7, elite: 3}
