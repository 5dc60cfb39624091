title: Without the Guild the Fremen's own victory comes before their victory by default
cites:
  - victory.last-turn-order: rulebook p16
start:
  game: [basic, advanced]
  factions: {atreides: 8, fremen: 11}
  turns: 1
steps:
  - until: game-over
  - expect:
      public: {winners: [fremen], victory: fremen}
