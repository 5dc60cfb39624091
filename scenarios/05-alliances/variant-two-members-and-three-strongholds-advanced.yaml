title: With two members and three strongholds, a pair wins with three and still takes no third member (Advanced)
cites:
  - alliance.variants: rulebook p24
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  alliances: {members: 2, strongholds: 3}
  deal:
    spice: [broken-land, hagga-basin, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: harkonnen
  - harkonnen ally: atreides
  - emperor ally: atreides
    refused: [alliance.size, alliance.variants]
  - until: {phase: shipment, faction: atreides}
branches:
  two strongholds:
    - until: {turn: 3, phase: storm}
    - expect:
        public: {winners: []}
  three strongholds:
    - atreides ship: {forces: 1, to: sietch-tabr}
    - until: game-over
    - expect:
        public: {turn: 2, winners: [atreides, harkonnen], victory: strongholds}
