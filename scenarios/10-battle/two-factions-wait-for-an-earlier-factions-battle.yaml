title: Two factions fight only once every faction earlier in storm order has had its battles
cites:
  - battle.aggressor: rulebook p10
start:
  game: [basic, advanced]
  factions: {emperor: 2, atreides: 8, harkonnen: 11, guild: 14}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: arrakeen}
  - until: battle
  - fight: {in: arrakeen, between: [guild, atreides]}
    refused: battle.aggressor
  - fight: {in: carthag, between: [harkonnen, emperor]}
  - expect:
      public: {battle: {in: carthag, aggressor: emperor}}
  - emperor plan: {leader: caid}
  - harkonnen plan: {leader: feyd-rautha}
  - fight: {in: arrakeen, between: [guild, atreides]}
  - expect:
      public: {battle: {in: arrakeen, aggressor: atreides}}
