title: A Karama buys for a faction that has no spice, holds three cards or has passed
cites:
  - karama.purchase: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, atreides: 14}
  deal:
    hands: {emperor: [karama]}
    treachery: [shield, snooper, lasgun]
steps:
  - until: {phase: bidding, faction: emperor}
branches:
  with no spice:
    - emperor bid: 10
    - until: {phase: bidding, faction: emperor}
    - emperor karama: buy
    - expect:
        emperor: {hand: [shield, snooper], spice: 0}
  after passing:
    - emperor pass
    - guild bid: 5
    - atreides bid: 9
    - emperor karama: buy
    - expect:
        emperor: {hand: [shield], spice: 10}
        atreides: {spice: 10, hand-size: 1}
        guild: {spice: 5}
  the last card, with three in hand:
    - emperor bid: 1
    - until: {phase: bidding, faction: emperor}
    - emperor bid: 1
    - until: {phase: bidding, faction: emperor}
    - emperor karama: buy
    - expect:
        emperor: {hand: [shield, snooper, lasgun], spice: 8, phase: revival}
  not outside Bidding:
    - until: revival
    - emperor karama: buy
      refused: karama.purchase
