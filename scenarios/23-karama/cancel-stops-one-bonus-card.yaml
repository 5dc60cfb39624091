title: A Karama stops the Harkonnen's free card for one purchase
cites:
  - karama.cancel.bonus-card: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11}
  deal:
    hands: {harkonnen: [kulon, baliset], guild: [karama]}
    treachery: [lasgun, shield, snooper]
steps:
  - until: {phase: bidding, faction: harkonnen}
  - harkonnen bid: 1
  - guild pass
  - guild karama: {cancel: bonus-card}
  - expect:
      harkonnen: {hand: [kulon, baliset, lasgun], spice: 9}
  - guild pass
  - harkonnen bid: 1
  - guild pass
  - expect:
      harkonnen: {hand: [kulon, baliset, lasgun, shield, snooper]}
