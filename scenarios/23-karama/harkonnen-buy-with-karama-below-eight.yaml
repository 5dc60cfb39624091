title: The Harkonnen buy with a Karama while they hold more than four cards, but not eight
cites:
  - karama.purchase: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, emperor: 11, guild: 14}
  deal:
    hands: {harkonnen: [karama, kulon]}
steps:
  - until: {phase: bidding, faction: harkonnen}
  - harkonnen bid: 1
  - until: {phase: bidding, faction: harkonnen}
  - harkonnen bid: 1
  - until: {phase: bidding, faction: harkonnen}
branches:
  with six:
    - harkonnen karama: buy
    - expect:
        harkonnen: {hand-size: 7, spice: 8}
        emperor: {spice: 12}
  with eight:
    - harkonnen bid: 1
    - until: {turn: 2, phase: bidding, faction: emperor}
    - harkonnen karama: buy
      refused: [karama.purchase, bidding.full-hand-passes, harkonnen.hand-limit]
