title: A cancel aimed at a Harkonnen bid for a fifth card is refused under the immunity
cites:
  - karama.immune.advantages: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11}
  deal:
    hands: {guild: [karama]}
steps:
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - guild karama: {cancel: bonus-card}
    refused: karama.cancel
    without: [karama.immune.advantages]
  - guild pass  # The card and its bonus make four.
  - guild pass
  - harkonnen bid: 1
  - guild karama: {cancel: bonus-card}
    refused: karama.immune.advantages
