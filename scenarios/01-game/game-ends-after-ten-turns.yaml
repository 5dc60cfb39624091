title: A game with no earlier winner ends with the Mentat Pause of turn 10
cites:
  - game.length
start:
  game: basic
  factions: {atreides: 8, guild: 11}
steps:
  - until: {turn: 10, phase: collection}
  - expect:
      public: {winners: []}
  - until: game-over
  - expect:
      public: {turn: 10, winners: [guild], victory: guild}
      atreides: {may: []}
  - atreides bribe: {to: guild, spice: 1}
    refused: game.length
  - atreides dial: 1
    refused: game.length
