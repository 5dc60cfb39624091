title: Enemies whom the storm kept apart fight on the turn it leaves
cites:
  - battle.storm-separated: rulebook p10
  - battle.required: rulebook p10
start:
  game: basic
  factions: {emperor: 11, guild: 14}
steps:
  - until: storm
  - emperor dial: 6
  - guild dial: 0  # sector 7
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: pasty-mesa@8}
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 3, from: tueks-sietch, to: pasty-mesa@5}
  - until: {turn: 2, phase: battle, faction: emperor}
  - emperor fight: {in: pasty-mesa, against: guild}
  - expect:
      public: {storm: 9, battle.in: pasty-mesa, prompt.name: plan}
