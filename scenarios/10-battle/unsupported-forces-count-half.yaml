title: A force counts in full with one spice and half without
cites:
  - battle.advanced.strength: rulebook p13
  - battle.advanced.winner-losses: rulebook p13
  - battle.advanced.spice-paid: rulebook p13
start:
  game: advanced
  factions: {atreides: 8, guild: 11, emperor: 14}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: tueks-sietch}  # Atreides 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - guild plan: {leader: guild-rep}
branches:
  no spice:
    - atreides plan: {leader: thufir-hawat, dial: 2}
    - expect:
        atreides: {tanks: 4, spice: 6}
  one spice:
    - atreides plan: {leader: thufir-hawat, dial: 2, spice: 1}  # 1 + 0.5 + 0.5
    - expect:
        atreides: {tanks: 3, spice: 5}
  two spice:
    - atreides plan: {leader: thufir-hawat, dial: 2, spice: 2}
    - expect:
        atreides: {tanks: 2, spice: 4}
  every force supported once:
    - atreides plan: {leader: thufir-hawat, dial: 5, spice: 5}
      refused: [battle.advanced.strength, battle.advanced.dial]
    - atreides plan: {leader: thufir-hawat, dial: 4, spice: 4}
    - expect:
        atreides: {tanks: 4, spice: 2}
