title: In the Advanced game an explosion kills the leaders who fought there earlier that phase
cites:
  - card.lasgun.explosion-earlier-leaders: revised-2.3 p9
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {atreides: [lasgun], harkonnen: [shield]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: pasty-mesa@5}  # 10 - 6 = 4 spice
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: pasty-mesa@6}  # 10 - 4 = 6 spice
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 4, from: tueks-sietch, to: pasty-mesa@5}  # 5 + 6 + 4 = 15 spice
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: pasty-mesa, against: guild}
  - atreides plan: {leader: thufir-hawat}
  - guild plan: {leader: esmar-tuek}
  - atreides fight: {in: pasty-mesa, against: harkonnen}
  - atreides plan: {leader: duncan-idaho, weapon: lasgun}
  - harkonnen plan: {leader: umman-kudu, defense: shield}
  - expect:
      atreides: {dead-leaders: [thufir-hawat, duncan-idaho], spice: 4}
      guild: {dead-leaders: [esmar-tuek], spice: 15}
      harkonnen: {dead-leaders: [umman-kudu], spice: 6}
