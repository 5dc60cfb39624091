title: When both call, both lose forces, leader and cards, nobody is paid and a bystander is unharmed
cites:
  - battle.traitor.both: rulebook p11
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  deal:
    traitors: {atreides: [staban-tuek], guild: [gurney-halleck]}
    hands: {atreides: [snooper], guild: [shield]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: pasty-mesa@5}  # 10 - 6 = 4 spice
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: pasty-mesa@6}  # 10 - 4 = 6 spice
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 4, from: tueks-sietch, to: pasty-mesa@5}  # 5 + 6 + 4 = 15 spice
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: pasty-mesa, against: guild}
  - atreides plan: {leader: gurney-halleck, defense: snooper}
  - guild plan: {leader: staban-tuek, defense: shield}
  - atreides call-traitor
  - guild call-traitor
  - expect:
      public: {battle: {winner: none, traitors: [staban-tuek, gurney-halleck]}, board.pasty-mesa: {atreides: 0, guild: 0, harkonnen: 2}, discards.size: 2}
      atreides: {spice: 4, tanks: 3, hand: [], dead-leaders: [gurney-halleck]}
      guild: {spice: 15, tanks: 4, hand: [], dead-leaders: [staban-tuek]}
