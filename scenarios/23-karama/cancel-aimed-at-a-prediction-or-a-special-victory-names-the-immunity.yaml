title: A cancel aimed at the prediction or at a special victory is refused under the immunity
cites:
  - karama.immune.victory: revised-2.3 p14
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, bene-gesserit: 14}
  turns: 1
  deal:
    hands: {emperor: [karama]}
steps:
  - bene-gesserit predict: {faction: emperor, turn: 1}
  - emperor karama: {cancel: voice}
    refused: karama.immune.victory
  - until: mentat
  - emperor karama: {cancel: any-order}
    refused: karama.immune.victory
  - until: game-over
  - expect:
      public: {winners: [guild]}
