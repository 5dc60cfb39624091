title: A winner takes nothing from a loser that has no Tech Token
cites:
  - tech-tokens.take
start:
  game: basic
  factions: {emperor: 8, guild: 11, harkonnen: 14, atreides: 17}
  modules: [tech-tokens]
  deal:
    tech-tokens: [axlotl-tanks, heighliners, spice-production]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: battle
  - emperor fight: {in: arrakeen, against: atreides}
  - atreides plan: {leader: gurney-halleck}
  - emperor plan: {leader: hasimir-fenring}
  - expect: {public: {battle.winner: emperor, factions.atreides.tech-tokens: [], factions.emperor.tech-tokens: [axlotl-tanks]}}
