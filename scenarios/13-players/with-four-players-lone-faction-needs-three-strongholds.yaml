title: With four players a lone faction needs three strongholds, and two are not enough
cites:
  - victory.solo: rulebook p11
start:
  game: [basic, advanced]
  factions: {harkonnen: 5, emperor: 8, fremen: 11, guild: 14}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: habbanya-sietch}
  - until: {turn: 2, phase: shipment, faction: harkonnen}
  - expect:
      public: {winners: []}
  - harkonnen move: {forces: 1, from: carthag, to: arrakeen}
  - until: game-over
  - expect:
      public: {turn: 2, winners: [harkonnen], victory: strongholds}
