title: Under whole-phase a Karama on the Atreides' look at an auction card stops every use until the phase ends
cites:
  - karama.cancel: faq-2020 p7
  - karama.cancel.see-auction-card: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {guild: 8, atreides: 11}
  rulings: {karama-duration: whole-phase}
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
      atreides: {auction.card: hidden}
  - until: {turn: 2, phase: bidding, faction: guild}
  - expect:
      atreides: {auction.card: shield}  # unsold, it went back on top
