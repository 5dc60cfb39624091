title: With five players a lone faction needs three strongholds, and two are not enough
cites:
  - victory.solo: rulebook p11
start:
  game: [basic, advanced]
  factions: {atreides: 5, emperor: 8, fremen: 11, guild: 14, bene-gesserit: 17}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: habbanya-sietch}
  - until: {turn: 2, phase: shipment, faction: atreides}
  - expect:
      public: {winners: []}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: game-over
  - expect:
      public: {turn: 2, winners: [atreides], victory: strongholds}
