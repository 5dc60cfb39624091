title: Under guild-first the Fremen still have their special victory when the Guild is their ally
cites:
  - fremen.ally.victory: rulebook p16
start:
  game: basic
  factions: {atreides: 8, guild: 11, fremen: 14}
  turns: 2
  rulings: {special-victory-order: guild-first}
  deal:
    spice: [any, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - fremen ally: guild
  - guild ally: fremen
  - until: game-over
  - expect:
      public: {winners: [fremen, guild], victory: fremen}
