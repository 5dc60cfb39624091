title: Under one-use a Karama on the Atreides' look at an auction card stops only its one use
cites:
  - karama.cancel: faq-2020 p7
  - karama.cancel.see-auction-card: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {guild: 8, atreides: 11}
  rulings: {karama-duration: one-use}
  deal:
    hands: {guild: [karama]}
    treachery: [lasgun, shield]
steps:
  - until: bidding
  - guild karama: {cancel: see-auction-card}
  - expect:
      atreides: {auction.card: hidden}
  - guild bid: 1
  - atreides pass
  - expect:
      atreides: {auction.card: shield}
  - until: {turn: 2, phase: bidding, faction: guild}
  - expect:
      atreides: {auction.card: shield}  # unsold, it went back on top
