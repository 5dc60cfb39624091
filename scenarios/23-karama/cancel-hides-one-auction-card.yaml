title: A Karama hides one auction card from the Atreides, who see the next
cites:
  - karama.cancel.see-auction-card: faq-2020 p7
  - karama.cancel: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {guild: 8, atreides: 11}
  deal:
    hands: {guild: [karama]}
    treachery: [lasgun, shield]
steps:
  - until: bidding
  - guild karama: {cancel: see-auction-card}
  - expect:
      atreides: {auction.card: hidden}
      guild: {hand: []}
  - guild bid: 1
  - atreides pass
  - expect:
      atreides: {auction.card: shield}
