title: A Cheap Hero's Shield sets off an explosion, and the Hero is only discarded
cites:
  - card.cheap-hero: rulebook p10
  - card.lasgun.explosion
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11, emperor: 14}
  deal:
    hands: {harkonnen: [cheap-hero, shield], guild: [lasgun]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: tueks-sietch}  # Harkonnen 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - harkonnen plan: {leader: cheap-hero, defense: shield}
  - guild plan: {leader: staban-tuek, weapon: lasgun}
  - expect:
      harkonnen: {battle.winner: none, hand: [], dead-leaders: [], discards.size: 3}
