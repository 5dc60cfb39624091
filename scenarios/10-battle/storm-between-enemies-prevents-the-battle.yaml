title: Enemies fight only if they are on the same side of the storm
cites:
  - battle.storm-separated: rulebook p10
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11}
steps:
  - until: storm
  - emperor dial: 6
  - guild dial: 0  # sector 7
  - until: {phase: shipment, faction: emperor}
branches:
  on opposite sides:
    - emperor ship: {forces: 2, to: pasty-mesa@8}
    - until: {phase: shipment, faction: guild}
    - guild move: {forces: 3, from: tueks-sietch, to: pasty-mesa@6}
    - until: collection
    - expect:
        public: {board.pasty-mesa: {emperor: 2, guild: 3}, factions.emperor.tanks: 0, factions.guild.tanks: 0}
  on the same side:
    - emperor ship: {forces: 2, to: pasty-mesa@5}
    - until: {phase: shipment, faction: guild}
    - guild move: {forces: 3, from: tueks-sietch, to: pasty-mesa@6}
    - until: {prompt: fight}
    - expect:
        public: {prompt.factions: [emperor]}
