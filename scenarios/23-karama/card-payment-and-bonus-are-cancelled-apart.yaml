title: A cancelled card payment is still paid, and leaves the Harkonnen their bonus card
cites:
  - karama.cancel.card-payment: faq-2020 p7
  - karama.cancel.bonus-card: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, emperor: 11, guild: 14}
  deal:
    hands: {harkonnen: [baliset, kulon], guild: [karama]}
    treachery: [lasgun, shield, snooper, hajr]
steps:
  - until: {phase: bidding, faction: harkonnen}
  - harkonnen bid: 4
  - emperor pass
  - guild pass
branches:
  the payment:
    - guild karama: {cancel: card-payment}
    - expect:
        harkonnen: {hand: [baliset, kulon, lasgun, hajr], spice: 6}
        emperor: {spice: 10}
        guild: {spice: 5}
  the bonus:
    - guild karama: {cancel: bonus-card}
    - expect:
        harkonnen: {hand: [baliset, kulon, lasgun], spice: 6}
        emperor: {spice: 14}
  the bonus of a second purchase:
    - emperor pass
    - guild pass
    - harkonnen bid: 1
    - emperor pass
    - guild pass
    - guild karama: {cancel: bonus-card}
    - expect:
        harkonnen: {hand: [baliset, kulon, lasgun, hajr, shield]}
