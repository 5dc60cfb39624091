title: A sealed Basic plan is hidden whole, with no need of the Advanced rule on support spice
cites:
  - battle.plan-secret: rulebook p10
start:
  game: basic
  factions: {emperor: 8, harkonnen: 11}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: bashar, dial: 1}
  - expect:
      harkonnen: {battle.plans.emperor: {dial: hidden, spice: hidden}}
    without: [battle.advanced.spice-in-plan]
