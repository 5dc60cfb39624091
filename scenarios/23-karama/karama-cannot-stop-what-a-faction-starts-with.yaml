title: A cancel aimed at starting forces, traitors or cards is refused under the immunity
cites:
  - karama.immune.start
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11, harkonnen: 14}
  deal:
    hands: {emperor: [karama]}
steps:
  - emperor karama: {cancel: ally-traitor}
    refused: karama.immune.start
  - until: {prompt: place}
  - fremen place: {sietch-tabr: 10}
  - emperor karama: {cancel: fremen-movement}
    refused: karama.immune.start
  - emperor karama: {cancel: bonus-card}
    refused: karama.immune.start
