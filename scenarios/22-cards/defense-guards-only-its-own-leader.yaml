title: A side's own defense does not blunt its own weapon
cites:
  - card.shield
  - card.projectile-weapons
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11, emperor: 14}
  deal:
    hands: {harkonnen: [crysknife, shield], guild: [stunner]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: tueks-sietch}  # Harkonnen 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - harkonnen plan: {leader: umman-kudu, weapon: crysknife, defense: shield}
  - guild plan: {leader: staban-tuek, weapon: stunner}
  - expect:
      public: {battle.winner: harkonnen, factions: {harkonnen.dead-leaders: [], guild.dead-leaders: [staban-tuek]}}
