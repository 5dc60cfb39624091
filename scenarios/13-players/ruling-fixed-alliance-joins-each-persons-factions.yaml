title: Under fixed-alliance the two factions of each person are allies for the whole game, and need four strongholds together
cites:
  - players.two-double-factions: rulebook p6
start:
  game: basic
  factions: {harkonnen: 8, emperor: 11, atreides: 14, guild: 17}
  modules: [double-factions]
  rulings: {two-player-double-factions: fixed-alliance}
  deal:
    spice: [broken-land, shai-hulud]
steps:
  - until: {phase: shipment, faction: harkonnen}
  - expect:
      public: {factions.harkonnen.ally: atreides, factions.emperor.ally: guild}
  - harkonnen ship: {forces: 1, to: habbanya-sietch}
  - until: {turn: 2, prompt: nexus}
  - harkonnen break-alliance:
    refused: players.two-double-factions
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: sietch-tabr}
  - until: game-over
  - expect:
      public: {turn: 2, winners: [harkonnen, atreides], victory: strongholds}
