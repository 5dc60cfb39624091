title: A cancel hides whichever auction card it answers, from start to finish, and no other foresight (Basic)
cites:
  - karama.cancel.see-auction-card: faq-2020 p7
start:
  game: basic
  factions: {guild: 8, atreides: 11, emperor: 14}
  deal:
    hands: {emperor: [karama]}
    treachery: [lasgun, shield, snooper]
    spice: [red-chasm, old-gap]
steps:
  - until: {phase: bidding, faction: guild}
  - expect:
      atreides: {auction.card: lasgun}
  - guild bid: 1
  - atreides pass
  - emperor pass
  - emperor karama: {cancel: see-auction-card}
  - atreides bid: 1
  - expect:
      atreides: {auction.card: hidden}
  - emperor pass
  - guild pass
  - expect:
      atreides: {hand-size: 2, auction.card: snooper}
  - until: {phase: shipment, faction: guild}
  - expect:
      atreides: {next-spice: old-gap}
