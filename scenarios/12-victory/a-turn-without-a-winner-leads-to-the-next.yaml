title: Without a winner the next turn's storm follows, until the last turn
cites:
  - mentat.next-turn: rulebook p11
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11, emperor: 14}
  turns: 2
steps:
  - until: mentat
  - expect:
      public: {turn: 1}
  - until: storm
  - expect:
      public: {turn: 2, prompt.name: phase-start}
  - until: {turn: 2, phase: game-over}
  - expect:
      public: {turn: 2, winners: [guild]}
