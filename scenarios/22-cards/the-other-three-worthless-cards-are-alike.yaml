title: Jubba Cloak, La La La and Trip to Gamont fill a slot and do nothing
cites:
  - card.worthless: revised-2.3 p10
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11, emperor: 14}
  deal:
    hands: {harkonnen: [jubba-cloak, la-la-la], guild: [trip-to-gamont]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: tueks-sietch}  # Harkonnen 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - harkonnen plan: {leader: umman-kudu, weapon: jubba-cloak, defense: la-la-la}
  - guild plan: {leader: soo-soo-sook, weapon: trip-to-gamont}
  - expect:
      public: {battle.winner: guild, discards.size: 2, factions: {harkonnen.dead-leaders: [], guild.dead-leaders: []}}
