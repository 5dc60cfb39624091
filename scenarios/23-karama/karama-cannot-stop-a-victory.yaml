title: A rival's Karama finds no moment to stop the Guild's special victory
cites:
  - karama.immune.victory: revised-2.3 p14
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11}
  turns: 1
  deal:
    hands: {emperor: [karama]}
steps:
  - until: mentat
  - until: game-over
  - expect:
      public: {phase: game-over, winners: [guild]}
      emperor: {hand: [karama]}
