title: A killed leader is in the tanks at once and cannot lead the next battle there
cites:
  - battle.killed-leaders
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {guild: [chaumas]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: pasty-mesa@5}  # 10 - 6 = 4 spice
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: pasty-mesa@6}  # 10 - 4 = 6 spice
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 4, from: tueks-sietch, to: pasty-mesa@5}  # 5 + 6 + 4 = 15 spice
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: pasty-mesa, against: guild}
  - atreides plan: {leader: gurney-halleck, dial: 1}
  - guild plan: {leader: guild-rep, weapon: chaumas}  # a tie at 1
  - expect:
      public: {phase: battle, battle.winner: atreides, factions.atreides.dead-leaders: [gurney-halleck]}
  - atreides fight: {in: pasty-mesa, against: harkonnen}
  - atreides plan: {leader: gurney-halleck}
    refused: [battle.killed-leaders, battle.leader-required]
