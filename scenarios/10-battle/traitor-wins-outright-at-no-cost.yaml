title: A traitor beats a higher total and a weapon, costs the caller nothing and costs the betrayed everything
cites:
  - battle.traitor.wins: rulebook p11
  - battle.traitor.no-losses: rulebook p11
  - battle.traitor.bounty: rulebook p11
  - battle.traitor.betrayed: rulebook p11
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11, emperor: 14}
  deal:
    traitors: {guild: [beast-rabban]}
    hands: {harkonnen: [crysknife, shield], guild: [snooper]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: tueks-sietch}  # Harkonnen 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - harkonnen plan: {leader: beast-rabban, dial: 1, weapon: crysknife, defense: shield}
  - guild plan: {leader: guild-rep, dial: 2, defense: snooper}
  - guild call-traitor
  - expect:
      public: {battle.winner: guild, board: {tueks-sietch: {guild: 5, harkonnen: 0}, carthag.harkonnen: 10}, discards.size: 2}
      guild: {spice: 13, tanks: 0, dead-leaders: [], hand: [snooper]}  # 9 + 4
      harkonnen: {spice: 6, tanks: 4, dead-leaders: [beast-rabban], hand: []}
