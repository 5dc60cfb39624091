title: A cancel aimed at the Harkonnen's swap of cards is refused under the immunity
cites:
  - karama.immune.victory: revised-2.3 p14
start:
  game: advanced
  factions: {harkonnen: 8, emperor: 11, fremen: 14}
  deal:
    hands: {harkonnen: [karama, kulon], fremen: [karama]}
steps:
  - until: {prompt: bid}
  - harkonnen special-karama: {take: 1, from: emperor}
  - fremen karama: {cancel: bonus-card}
    refused: karama.immune.victory
  - harkonnen return-cards: [kulon]
  - fremen karama: {cancel: bonus-card}
    refused: karama.immune.victory
