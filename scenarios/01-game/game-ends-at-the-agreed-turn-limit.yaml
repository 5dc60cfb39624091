title: A shorter game ends with the Mentat Pause of its own last turn
cites:
  - game.length
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11}
  turns: 2
steps:
  - until: {turn: 2, phase: storm}
  - expect:
      public: {winners: []}
  - until: game-over
  - expect:
      public: {turn: 2, winners: [guild]}
