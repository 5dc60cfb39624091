title: The Guild's ally shares its special victory (Basic)
cites:
  - guild.ally.victory: rulebook p19
start:
  game: basic
  factions: {guild: 8, emperor: 11, atreides: 14}
  turns: 2
  deal:
    spice: [red-chasm, shai-hulud, old-gap]
steps:
  - until: {turn: 2, prompt: nexus}
  - guild ally: emperor
  - emperor ally: guild
  - until: game-over
  - expect:
      public: {winners: [guild, emperor], victory: guild}
