title: Two factions that one person runs are not allied, and each needs four strongholds
cites:
  - players.two-double-factions: rulebook p6
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, emperor: 11, bene-gesserit: 14, guild: 17}
  modules: [double-factions]
steps:
  - until: {phase: shipment, faction: harkonnen}
  - expect:
      public: {factions.harkonnen.ally: none, factions.emperor.ally: none}
  - harkonnen ship: {forces: 1, to: habbanya-sietch}
  - harkonnen move: {forces: 1, from: carthag, to: arrakeen}
  - until: {turn: 2, phase: shipment, faction: harkonnen}
  - expect:
      public: {winners: []}
  - harkonnen ship: {forces: 1, to: sietch-tabr}
  - until: game-over
  - expect:
      public: {turn: 2, winners: [harkonnen], victory: strongholds}
