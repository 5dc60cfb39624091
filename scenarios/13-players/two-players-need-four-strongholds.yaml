title: With two players three strongholds do not win, and four do
cites:
  - players.two: rulebook p6
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: sietch-tabr}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: {turn: 2, phase: shipment, faction: atreides}
  - expect:
      public: {winners: []}
  - atreides ship: {forces: 1, to: habbanya-sietch}
  - until: game-over
  - expect:
      public: {turn: 2, winners: [atreides], victory: strongholds}
