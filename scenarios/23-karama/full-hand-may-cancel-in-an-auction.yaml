title: A faction whose full hand keeps it out of an auction may still cancel an advantage there
cites:
  - karama.cancel.see-auction-card: faq-2020 p7
  - karama.cancel.card-payment: faq-2020 p7
  - karama.cancel.bonus-card: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {guild: 8, harkonnen: 11, atreides: 14, emperor: 17}
  deal:
    hands: {guild: [karama], harkonnen: [chaumas, crysknife]}
    treachery: [shield, snooper, baliset, lasgun]
steps:
  - until: {phase: bidding, faction: guild}
  - guild bid: 1
  - harkonnen pass
  - atreides pass
  - emperor pass
  - harkonnen pass
  - atreides pass
  - emperor pass
  - guild bid: 1
  - harkonnen pass
  - atreides pass
  - emperor pass
  - atreides pass
  - emperor pass
  - guild bid: 1  # its fourth card
  - harkonnen pass
  - atreides pass
  - emperor pass
branches:
  the Atreides' look:
    - guild karama: {cancel: see-auction-card}
    - expect:
        atreides: {auction.card: hidden}
        guild: {hand: [shield, snooper, baliset]}
  the Emperor's payment:
    - emperor pass
    - harkonnen bid: 2
    - atreides pass
    - emperor pass
    - guild karama: {cancel: card-payment}
    - expect:
        emperor: {spice: 13}  # 10 and the Guild's three payments of 1
        harkonnen: {spice: 8}
  the Harkonnen's free card:
    - emperor pass
    - harkonnen bid: 2
    - atreides pass
    - emperor pass
    - guild karama: {cancel: bonus-card}
    - expect:
        harkonnen: {hand: [chaumas, crysknife, lasgun]}
