title: Under fixed-alliance no Nexus makes an alliance, even where an alliance may have any number of members
cites:
  - players.two-double-factions: rulebook p6
start:
  game: advanced
  factions: {harkonnen: 8, emperor: 11, atreides: 14, guild: 17}
  modules: [double-factions]
  alliances: {members: any, strongholds: 3}
  rulings: {two-player-double-factions: fixed-alliance}
  deal:
    spice: [broken-land, old-gap, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - harkonnen ally: emperor
    refused: players.two-double-factions
