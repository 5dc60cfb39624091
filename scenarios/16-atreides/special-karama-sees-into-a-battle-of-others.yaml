title: The special Karama shows one side's plan in a battle that the Atreides are not in
cites:
  - atreides.special-karama: rulebook p14
start:
  game: advanced
  factions: {harkonnen: 8, guild: 11, atreides: 14, emperor: 17}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: tueks-sietch}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - atreides special-karama: {see: emperor}
    refused: atreides.special-karama
  - atreides special-karama: {see: guild}
  - guild plan: {leader: esmar-tuek, dial: 1}
  - expect:
      atreides: {battle.plans: {guild: {leader: esmar-tuek, dial: 1, weapon: none}, harkonnen.leader: hidden}}
      harkonnen: {battle.plans.guild: {leader: hidden, dial: hidden}}
