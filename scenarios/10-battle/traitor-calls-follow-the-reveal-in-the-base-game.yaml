title: With the base deck and no Richese, the chance to call a traitor comes straight after the plans are shown
cites:
  - battle.traitor.call: rulebook p11
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11}
  deal:
    traitors: {emperor: [guild-rep]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: tueks-sietch}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: tueks-sietch, against: guild}
  - emperor plan: {leader: bashar}
  - guild plan: {leader: guild-rep, dial: 2}
  - until: battle  # stops at the prompt that is open
  - expect:
      public: {prompt.name: call-traitor, prompt.factions: [emperor, guild]}
  - emperor call-traitor
  - expect:
      public: {battle.winner: emperor}
