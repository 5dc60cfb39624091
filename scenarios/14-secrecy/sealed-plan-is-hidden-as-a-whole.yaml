title: A committed plan is hidden from the opponent as a whole
cites:
  - secrecy.sealed-choices: rulebook p7
start:
  game: basic
  factions: {emperor: 8, guild: 11}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: tueks-sietch}
  - until: {prompt: fight}
  - emperor fight: {in: tueks-sietch, against: guild}
  - emperor plan: {leader: bashar, dial: 1}
  - expect:
      guild: {battle.plans.emperor: hidden}
      public: {battle.plans.emperor: hidden}
