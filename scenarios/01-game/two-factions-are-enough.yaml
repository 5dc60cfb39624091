title: Any two factions make a game
cites:
  - game.players: rulebook p6
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, fremen: 11}
steps:
  - until: {turn: 2, phase: storm}
  - expect:
      public: {order: [bene-gesserit, fremen], turn: 2, winners: []}
