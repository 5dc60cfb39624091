title: With no limit on members, two pairs may merge and all four win with three strongholds (Basic)
cites:
  - alliance.variants: rulebook p24
start:
  game: basic
  factions: {atreides: 5, harkonnen: 8, guild: 11, emperor: 14, fremen: 17}
  alliances: {members: any, strongholds: 3}
  deal:
    spice: [broken-land, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: harkonnen
  - harkonnen ally: atreides
  - guild ally: emperor
  - emperor ally: guild
  - atreides ally: guild
  - guild ally: atreides
  - harkonnen ally: emperor
  - expect:
      public: {factions.atreides.allies: [harkonnen], factions.guild.allies: [emperor]}  # the Emperor has yet to agree
  - emperor ally: atreides
  - expect:
      public:
        factions.atreides.allies: [harkonnen, guild, emperor]
        factions.emperor.allies: [atreides, harkonnen, guild]
        factions.fremen.allies: []
  - until: game-over
  - expect:
      public: {turn: 2, winners: [atreides, harkonnen, guild, emperor]}
