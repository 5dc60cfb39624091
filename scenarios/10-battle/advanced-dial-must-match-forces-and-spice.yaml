title: A dial is legal only if some of the forces with exactly that spice add up to it
cites:
  - battle.advanced.dial: rulebook p13
start:
  game: advanced
  factions: {atreides: 8, guild: 11, emperor: 14}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: tueks-sietch}  # Atreides 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: thufir-hawat, dial: 2.5}
    refused: battle.advanced.dial
  - atreides plan: {leader: thufir-hawat, dial: 3, spice: 1}
    refused: battle.advanced.dial
  - atreides plan: {leader: thufir-hawat, dial: 1.5, spice: 2}
    refused: battle.advanced.dial
  - atreides plan: {leader: thufir-hawat, dial: 0, spice: 1}
    refused: battle.advanced.dial
  - atreides plan: {leader: thufir-hawat, dial: 2.5, spice: 1}
  - expect:
      atreides: {battle.plans.atreides: {dial: 2.5, spice: 1}}
