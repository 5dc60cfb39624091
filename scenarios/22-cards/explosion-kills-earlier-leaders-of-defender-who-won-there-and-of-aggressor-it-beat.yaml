title: An explosion kills the earlier leaders of a defender who won there and of the aggressor it beat
cites:
  - card.lasgun.explosion-earlier-leaders: revised-2.3 p9
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {harkonnen: [lasgun, shield]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: pasty-mesa@5}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: pasty-mesa@6}
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 5, from: tueks-sietch, to: pasty-mesa@5}
  - until: {prompt: fight}
  - atreides fight: {in: pasty-mesa, against: guild}
  - atreides plan: {leader: duncan-idaho}
  - guild plan: {leader: staban-tuek}
  - harkonnen fight: {in: pasty-mesa, against: guild}
  - harkonnen plan: {leader: umman-kudu, weapon: lasgun, defense: shield}
  - guild plan: {leader: guild-rep}
  - expect:
      atreides: {dead-leaders: [duncan-idaho]}
      guild: {dead-leaders: [staban-tuek, guild-rep]}
      harkonnen: {dead-leaders: [umman-kudu], spice: 6}
