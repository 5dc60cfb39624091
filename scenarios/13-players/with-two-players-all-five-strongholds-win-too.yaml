title: With two players all five strongholds win too
cites:
  - players.two: rulebook p6
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11}
  deal:
    hands: {atreides: [hajr]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: habbanya-sietch}
  - atreides move: {forces: 1, from: arrakeen, to: polar-sink}
  - until: {turn: 2, phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: sietch-tabr}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - atreides hajr
  - atreides move: {forces: 1, from: polar-sink, to: tueks-sietch}
  - until: game-over
  - expect:
      public: {turn: 2, winners: [atreides], victory: strongholds}
