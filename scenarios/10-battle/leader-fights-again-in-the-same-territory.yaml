title: A leader and a kept weapon serve in a second battle in the same territory
cites:
  - battle.leader-one-territory: rulebook p10
  - battle.winner-cards: rulebook p11
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {atreides: [crysknife]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: pasty-mesa@5}  # 10 - 6 = 4 spice
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: pasty-mesa@6}  # 10 - 4 = 6 spice
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 4, from: tueks-sietch, to: pasty-mesa@5}  # 5 + 6 + 4 = 15 spice
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: pasty-mesa, against: guild}
  - atreides plan: {leader: gurney-halleck, weapon: crysknife}
  - guild plan: {leader: staban-tuek}
  - atreides fight: {in: pasty-mesa, against: harkonnen}
  - atreides plan: {leader: gurney-halleck, weapon: crysknife}
  - harkonnen plan: {leader: feyd-rautha}
  - expect:
      atreides: {battle.winner: atreides, hand: [crysknife], spice: 15}  # 4 + 5 + 6
