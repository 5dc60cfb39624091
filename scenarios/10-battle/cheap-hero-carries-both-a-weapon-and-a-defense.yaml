title: A Cheap Hero carries both a weapon and a defense
cites:
  - battle.card-slots
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11}
  deal:
    hands: {harkonnen: [cheap-hero, crysknife], guild: [chaumas]}
    treachery: [snooper, baliset, kulon]
steps:
  - until: {phase: bidding, faction: harkonnen}
  - harkonnen bid: 1
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: tueks-sietch}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - harkonnen plan: {leader: cheap-hero, weapon: crysknife, defense: snooper}
  - guild plan: {leader: staban-tuek, weapon: chaumas}
  - expect:
      public: {battle.winner: harkonnen, battle.plans.harkonnen: {weapon: crysknife, defense: snooper}}  # 0 all
      guild: {dead-leaders: [staban-tuek]}
