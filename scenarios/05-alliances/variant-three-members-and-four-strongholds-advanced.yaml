title: With three members and four strongholds, a trio needs a fourth stronghold and takes no fourth member (Advanced)
cites:
  - alliance.variants: rulebook p24
start:
  game: advanced
  factions: {atreides: 5, harkonnen: 8, guild: 11, emperor: 14, fremen: 17}
  alliances: {members: 3, strongholds: 4}
  deal:
    spice: [broken-land, hagga-basin, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: harkonnen
  - harkonnen ally: atreides
  - guild ally: atreides
  - atreides ally: guild
  - harkonnen ally: guild
  - expect:
      public:
        factions.atreides.allies: [harkonnen, guild]
        factions.harkonnen.allies: [atreides, guild]
        factions.guild.allies: [atreides, harkonnen]
        factions.emperor.allies: []
  - emperor ally: atreides
    refused: [alliance.size, alliance.variants]
  - until: {phase: shipment, faction: atreides}
branches:
  three strongholds:
    - until: {turn: 3, phase: storm}
    - expect:
        public: {winners: []}
  four strongholds:
    - atreides ship: {forces: 1, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {turn: 2, winners: [atreides, harkonnen, guild], victory: strongholds}
