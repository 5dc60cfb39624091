title: A city still counts toward victory after the Shield Wall falls
cites:
  - victory.solo: rulebook p11
  - board.strongholds
start:
  game: [basic, advanced]
  factions: [atreides, harkonnen, guild]
  deal:
    hands: {atreides: [family-atomics]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: sietch-tabr}
  - atreides move: {forces: 1, from: arrakeen, to: imperial-basin@9}
  - until: {turn: 2, prompt: storm-cards}
  - atreides family-atomics
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: habbanya-sietch}
  - until: game-over
  - expect:
      public: {turn: 2, shield-wall: destroyed, winners: [atreides], victory: strongholds}
