title: Spice committed to a sealed plan cannot be spent on a bribe, but the rest of the purse can
cites:
  - battle.advanced.spice-in-plan: rulebook p13
start:
  game: advanced
  factions: {emperor: 8, guild: 11}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 5, to: tueks-sietch}  # 10 - 5 = 5 spice
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: tueks-sietch, against: guild}
  - emperor plan: {leader: bashar, dial: 3, spice: 3}
  - emperor bribe: {to: guild, spice: 3}
    refused: battle.advanced.spice-in-plan
  - emperor bribe: {to: guild, spice: 2}
  - guild plan: {leader: guild-rep}
  - expect:
      emperor: {spice: 0}
      guild: {bribes: 2}
