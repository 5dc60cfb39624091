title: Enemies in one territory must fight although they stand sectors apart
cites:
  - battle.required: rulebook p10
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: pasty-mesa@8}
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 3, from: tueks-sietch, to: pasty-mesa@5}
  - guild done
  - until: {prompt: fight}
  - expect:
      public: {phase: battle, prompt.factions: [emperor]}
  - emperor done:
    refused: battle.required
  - emperor fight: {in: tueks-sietch, against: guild}
    refused: [battle.required, battle.aggressor-chooses]
  - emperor fight: {in: pasty-mesa, against: guild}
  - emperor plan: {leader: hasimir-fenring}
  - guild plan: {leader: guild-rep}
  - expect:
      public: {phase: collection, board.pasty-mesa: {emperor: 2, guild: 0}, board.tueks-sietch.guild: 2}
