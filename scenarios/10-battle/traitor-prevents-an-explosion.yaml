title: A traitor call stops the Lasgun and Shield from exploding
cites:
  - battle.traitor.wins: rulebook p11
  - battle.traitor.no-losses: rulebook p11
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  deal:
    traitors: {atreides: [feyd-rautha]}
    hands: {atreides: [lasgun], harkonnen: [shield]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: pasty-mesa@5}  # 10 - 6 = 4 spice
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: pasty-mesa@6}  # 10 - 4 = 6 spice
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 4, from: tueks-sietch, to: pasty-mesa@5}  # 5 + 6 + 4 = 15 spice
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: pasty-mesa, against: harkonnen}
  - atreides plan: {leader: duncan-idaho, dial: 1, weapon: lasgun}
  - harkonnen plan: {leader: feyd-rautha, defense: shield}
  - atreides call-traitor
  - expect:
      atreides: {battle.winner: atreides, board.pasty-mesa: {atreides: 3, harkonnen: 0, guild: 4}, hand: [lasgun], dead-leaders: [], spice: 10}  # 4 + 6, paid once
