title: An explosion does not reach leaders who fought in another territory
cites:
  - card.lasgun.explosion
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {atreides: [lasgun], harkonnen: [shield]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: tueks-sietch}  # Atreides 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: thufir-hawat}
  - guild plan: {leader: esmar-tuek}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: duncan-idaho, weapon: lasgun}
  - harkonnen plan: {leader: umman-kudu, defense: shield}
  - expect:
      atreides: {dead-leaders: [duncan-idaho]}
      guild: {dead-leaders: []}
      harkonnen: {dead-leaders: [umman-kudu]}
