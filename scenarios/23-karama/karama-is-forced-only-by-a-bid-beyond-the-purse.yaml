title: A winning bid beyond the purse forces the Karama to be spent, and one within it spends the card by choice
cites:
  - karama.overbid: revised-2.3 p14
  - karama.purchase: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11}
  deal:
    hands: {atreides: [karama]}
    treachery: [lasgun]
steps:
  - until: {phase: bidding, faction: atreides}
branches:
  one more than the purse:
    - atreides bid: 11
    - emperor pass:
      applies: [karama.overbid]
    - expect:
        atreides: {hand: [lasgun], spice: 10}
        emperor: {spice: 10}
  exactly the purse:
    - atreides bid: {spice: 10, karama: true}
    - emperor pass:
      without: [karama.overbid]
    - expect:
        atreides: {hand: [lasgun], spice: 10}
        emperor: {spice: 10}
