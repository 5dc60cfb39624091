title: Support spice is hidden until the reveal and cannot come from bribes not yet collected
cites:
  - battle.advanced.spice-in-plan: rulebook p13
start:
  game: advanced
  factions: {emperor: 8, guild: 11}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 7, to: tueks-sietch}  # 10 - 7 = 3 spice
  - guild bribe: {to: emperor, spice: 2}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: tueks-sietch, against: guild}
  - emperor plan: {leader: bashar, dial: 4, spice: 4}
    refused: battle.advanced.spice-in-plan
  - emperor plan: {leader: bashar, dial: 4, spice: 3}
  - expect:
      guild: {battle.plans.emperor.spice: hidden}
      public: {battle.plans.emperor.spice: hidden}
      emperor: {battle.plans.emperor.spice: 3}
  - guild plan: {leader: guild-rep}
  - expect:
      public: {battle.plans.emperor.spice: 3}
      emperor: {spice: 0, bribes: 2, tanks: 5}
