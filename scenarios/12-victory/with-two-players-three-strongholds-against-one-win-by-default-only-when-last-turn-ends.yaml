title: With two players three strongholds against one win by default only when the last turn ends
cites:
  - victory.default-most-strongholds: rulebook p23
  - players.two: rulebook p6
  - mentat.next-turn: rulebook p11
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11}
  turns: 2
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: habbanya-sietch}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: sietch-tabr}
  - until: {turn: 2, phase: storm}
  - expect:
      public: {winners: []}
  - until: game-over
  - expect:
      public: {turn: 2, winners: [atreides], victory: default}
