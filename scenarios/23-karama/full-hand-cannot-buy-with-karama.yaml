title: A faction with four cards cannot buy a fifth by spending its Karama
cites:
  - karama.purchase: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {guild: 8, emperor: 11, fremen: 14, harkonnen: 17}
  deal:
    hands: {guild: [karama], emperor: [shield]}
    treachery: [lasgun, snooper, stunner]
steps:
  - until: {phase: bidding, faction: guild}
  - guild bid: 1
  - emperor pass
  - fremen pass
  - harkonnen pass
  - until: {phase: bidding, faction: guild}
  - guild bid: 1
  - emperor pass
  - fremen pass
  - harkonnen pass
  - until: {phase: bidding, faction: guild}
  - guild bid: 1
  - emperor pass
  - fremen pass
  - harkonnen pass
  - expect:
      guild: {hand: [karama, lasgun, snooper, stunner], auction.remaining: 0}
  - guild karama: buy
    refused: [karama.purchase, bidding.full-hand-passes]
