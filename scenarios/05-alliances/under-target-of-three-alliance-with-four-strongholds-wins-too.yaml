title: Under a target of three an alliance with four strongholds wins too
cites:
  - alliance.variants: rulebook p24
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, guild: 14, emperor: 17}
  alliances: {members: 3, strongholds: 3}
  deal:
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: harkonnen
  - harkonnen ally: atreides
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: habbanya-sietch}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: sietch-tabr}
  - until: game-over
  - expect:
      public: {turn: 2, winners: [atreides, harkonnen], victory: strongholds}
