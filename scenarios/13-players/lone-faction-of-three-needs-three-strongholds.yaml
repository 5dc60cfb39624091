title: With three players a lone faction wins with three strongholds
cites:
  - victory.solo: rulebook p11
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: sietch-tabr}
  - until: {turn: 2, phase: shipment, faction: atreides}
  - expect:
      public: {winners: []}
  - atreides ship: {forces: 1, to: habbanya-sietch}
  - until: game-over
  - expect:
      public: {turn: 2, winners: [atreides]}
