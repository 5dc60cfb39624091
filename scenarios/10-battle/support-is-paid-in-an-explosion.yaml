title: Both sides pay their support when the battle ends in an explosion
cites:
  - battle.advanced.spice-paid: rulebook p13
start:
  game: advanced
  factions: {atreides: 8, guild: 11, emperor: 14}
  deal:
    hands: {atreides: [lasgun], guild: [shield]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: tueks-sietch}  # Atreides 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: thufir-hawat, dial: 2, spice: 2, weapon: lasgun}
  - guild plan: {leader: guild-rep, dial: 3, spice: 3, defense: shield}
  - expect:
      atreides: {battle.winner: none, spice: 4}
      guild: {spice: 6}
