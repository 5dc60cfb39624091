title: A Karama buys for the Emperor himself, for a faction that has passed on the card, and for one that holds three cards
cites:
  - karama.purchase: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, atreides: 14}
  turns: 1
  deal:
    hands: {emperor: [karama], guild: [kulon]}
    treachery: [lasgun, hajr, shield]
steps:
  - until: {prompt: bid, faction: emperor}
branches:
  after a pass:
    - emperor pass
    - guild bid: 1
    - atreides pass
    - emperor karama: buy
    - expect:
        emperor: {hand: [lasgun], spice: 10}
        guild: {spice: 5}
  with three cards, the last of the row:
    - emperor bid: 1
    - guild pass
    - atreides pass
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {prompt: bid, faction: emperor}
    - emperor karama: buy
    - expect:
        emperor: {hand: [lasgun, hajr, shield], spice: 8}
