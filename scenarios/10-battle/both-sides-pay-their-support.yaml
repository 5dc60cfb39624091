title: Winner and loser both pay their support, and it goes to the bank
cites:
  - battle.advanced.spice-paid: rulebook p13
start:
  game: advanced
  factions: {atreides: 8, guild: 11, emperor: 14}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: tueks-sietch}  # Atreides 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: thufir-hawat, dial: 2, spice: 2}
  - guild plan: {leader: guild-rep, dial: 3, spice: 3}
  - expect:
      atreides: {battle.winner: atreides, spice: 4}
      guild: {spice: 6}
      emperor: {spice: 10}
