title: Where three may ally, a faction can have two offers standing, and the third member joins by the variant
cites:
  - alliance.variants: rulebook p24
  - alliance.form: rulebook p12
start:
  game: basic
  factions: {atreides: 8, harkonnen: 11, guild: 14, emperor: 17}
  alliances: {members: 3, strongholds: 4}
  deal:
    spice: [broken-land, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: harkonnen
  - atreides ally: guild
  - harkonnen ally: atreides
  - expect:
      public: {factions.atreides.allies: [harkonnen], factions.guild.allies: []}
  - harkonnen ally: guild
  - guild ally: atreides
    applies: [alliance.variants]
    without: [alliance.size]
  - expect:
      public: {factions.atreides.allies: [harkonnen, guild]}
