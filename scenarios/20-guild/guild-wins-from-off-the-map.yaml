title: The Guild wins the last turn with no forces on the map, and so does an ally that has none
cites:
  - guild.special-victory: rulebook p19
  - guild.ally.victory: rulebook p19
start:
  game: [basic, advanced]
  factions: {guild: 8, emperor: 11, atreides: 14}
  turns: 2
  deal:
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]  # a Nexus on turn 2 of either game
steps:
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 5, from: tueks-sietch, to: reserves}
  - until: {turn: 2, prompt: nexus}
branches:
  alone:
    - until: game-over
    - expect:
        public: {winners: [guild], victory: guild}
  allied:
    - guild ally: emperor
    - emperor ally: guild
    - until: game-over
    - expect:
        public: {winners: [guild, emperor], victory: guild}
