title: A Karama takes the card on offer outright or pays a winning bid, and the Emperor gets nothing
cites:
  - karama.purchase: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11, emperor: 14}
  deal:
    hands: {guild: [karama]}
    treachery: [lasgun]
steps:
  - until: {phase: bidding, faction: harkonnen}
  - harkonnen bid: 2
branches:
  outright, over a standing bid:
    - guild karama: buy
    - expect:
        public: {auction.remaining: 1, discards.treachery: karama}
        guild: {hand: [lasgun], spice: 5}
        harkonnen: {spice: 10}
        emperor: {spice: 10}
  for a bid it could have paid:
    - guild bid: {spice: 3, karama: true}
    - emperor pass
    - harkonnen pass
    - expect:
        guild: {hand: [lasgun], spice: 5}
        emperor: {spice: 10}
  or it pays and keeps the Karama:
    - guild bid: 3
    - emperor pass
    - harkonnen pass
    - expect:
        guild: {hand: [karama, lasgun], spice: 2}
        emperor: {spice: 13}
  not without the card:
    - guild pass
    - emperor karama: buy
      refused: [karama.purchase, karama.one-purpose]
