title: Each faction dials the first storm holding one private card, the Harkonnen two
cites:
  - setup.treachery: rulebook p6
  - setup.stages.completion: rulebook p6
  - setup.turn-marker: rulebook p6
start:
  game: [basic, advanced]
  factions: [atreides, bene-gesserit, emperor, fremen, guild, harkonnen]
  deal:
    hands:
      atreides: [lasgun]
      bene-gesserit: [shield]
      emperor: [snooper]
      fremen: [hajr]
      guild: [kulon]
      harkonnen: [karama, stunner]
steps:
  - until: storm
  - expect:
      public: {turn: 1, phase: storm, prompt.name: phase-start, discards.size: 0}
  - until: {prompt: dial}
  - expect:
      public:
        factions.atreides.hand: hidden
        factions.harkonnen.hand: hidden
        factions.harkonnen.hand-size: hidden
      atreides: {hand: [lasgun], factions.harkonnen.hand: hidden}
      bene-gesserit: {hand: [shield], factions.atreides.hand: hidden}
      emperor: {hand: [snooper]}
      fremen: {hand: [hajr]}
      guild: {hand: [kulon]}
      harkonnen: {hand: [karama, stunner], hand-size: 2, factions.guild.hand: hidden}
