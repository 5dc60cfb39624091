title: A Karama stops the free card that follows a Karama purchase
cites:
  - karama.cancel.bonus-card: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, emperor: 11, guild: 14}
  deal:
    hands: {harkonnen: [karama, kulon], guild: [karama]}
    treachery: [lasgun]
steps:
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen karama: buy
  - guild karama: {cancel: bonus-card}
  - expect:
      harkonnen: {hand: [kulon, lasgun]}
