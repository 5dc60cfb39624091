title: The aggressor of each turn follows that turn's storm, and wins its ties
cites:
  - battle.aggressor: rulebook p10
  - battle.tie
start:
  game: [basic, advanced]
  factions: {emperor: 2, harkonnen: 8, guild: 14}
  deal:
    storm: [2]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {prompt: fight}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: caid}
  - harkonnen plan: {leader: beast-rabban}
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {prompt: fight}
  - emperor fight: {in: carthag, against: harkonnen}
    refused: battle.aggressor
  - harkonnen fight: {in: carthag, against: emperor}
  - harkonnen plan: {leader: piter-de-vries}
  - emperor plan: {leader: caid}
  - expect:
      public: {battle.winner: harkonnen}
