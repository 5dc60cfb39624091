title: A Karama sends one card's price to the bank, and the Emperor is paid for the next
cites:
  - karama.cancel.card-payment: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {guild: 8, emperor: 11}
  deal:
    hands: {guild: [karama]}
    treachery: [lasgun, shield]
steps:
  - until: {phase: bidding, faction: guild}
  - guild bid: 3
  - emperor pass
  - guild karama: {cancel: card-payment}
  - expect:
      guild: {spice: 2, hand: [lasgun]}
      emperor: {spice: 10}
  - emperor pass
  - guild bid: 2
  - emperor pass
  - expect:
      guild: {spice: 0}
      emperor: {spice: 12}
