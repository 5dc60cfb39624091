title: The Guild starts with 5 spice, 5 forces in Tuek's Sietch, 15 in reserve and its five leaders
cites:
  - guild.start: rulebook p19
  - guild.leaders
start:
  game: [basic, advanced]
  factions: {guild: 8, emperor: 11}
steps:
  - until: storm
  - expect:
      public: {board.tueks-sietch.guild: 5, factions.guild.reserves: 15}
      guild: {spice: 5, leaders: [staban-tuek, master-bewt, esmar-tuek, soo-soo-sook, guild-rep]}
