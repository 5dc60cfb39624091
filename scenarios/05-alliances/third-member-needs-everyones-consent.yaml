title: A third member joins only when both of the others have named it, and two pairs cannot make four
cites:
  - alliance.variants: rulebook p24
start:
  game: basic
  factions: {atreides: 5, harkonnen: 8, guild: 11, emperor: 14, fremen: 17}
  alliances: {members: 3, strongholds: 4}
  deal:
    spice: [broken-land, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: harkonnen
  - harkonnen ally: atreides
branches:
  one member stays silent:
    - guild ally: atreides
    - atreides ally: guild
    - until: charity
    - expect:
        public: {factions.atreides.allies: [harkonnen], factions.guild.allies: []}
  the newcomer stays silent:
    - harkonnen ally: guild
    - atreides ally: guild
    - until: charity
    - expect:
        public: {factions.atreides.allies: [harkonnen], factions.guild.allies: []}
  two pairs:
    - guild ally: emperor
    - emperor ally: guild
    - atreides ally: guild
      refused: [alliance.size, alliance.variants]
