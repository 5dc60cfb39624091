title: With three members and three strongholds, three home strongholds win (Advanced)
cites:
  - alliance.variants: rulebook p24
start:
  game: advanced
  factions: {atreides: 5, harkonnen: 8, guild: 11, emperor: 14, fremen: 17}
  alliances: {members: 3, strongholds: 3}
  deal:
    spice: [broken-land, hagga-basin, shai-hulud, red-chasm, old-gap, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: harkonnen
  - harkonnen ally: atreides
  - guild ally: atreides
  - atreides ally: guild
  - harkonnen ally: guild
  - fremen ally: guild
    refused: [alliance.size, alliance.variants]
branches:
  the trio holds:
    - until: game-over
    - expect:
        public: {turn: 2, winners: [atreides, harkonnen, guild]}
  one member leaves and the others stay allied:
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen move: {forces: 10, from: carthag, to: imperial-basin@11}  # so that the game goes on
    - until: {turn: 3, prompt: nexus}
    - harkonnen break-alliance
    - expect:
        public:
          factions.harkonnen.allies: []
          factions.atreides.allies: [guild]
          factions.guild.allies: [atreides]
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen move: {forces: 10, from: imperial-basin@11, to: carthag}
    - until: {turn: 4, phase: storm}
    - expect:
        public: {winners: []}
