title: Under any-turn a Karama buys the card on offer at another faction's turn to bid
cites:
  - karama.purchase: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, emperor: 11, guild: 14}
  rulings: {karama-purchase-out-of-turn: any-turn}
  deal:
    hands: {guild: [karama]}
    treachery: [lasgun]
steps:
  - until: {phase: bidding, faction: harkonnen}
branches:
  before anyone has bid:
    - guild karama: buy
    - expect:
        public: {auction.remaining: 1, prompt: {name: bid, factions: [emperor]}}
        guild: {hand: [lasgun], spice: 5}
  over a standing bid:
    - harkonnen bid: 2
    - guild karama: buy
    - expect:
        guild: {hand: [lasgun], spice: 5}
        harkonnen: {spice: 10}
        emperor: {spice: 10}
  over its own overbid:
    - harkonnen pass
    - emperor pass
    - guild bid: 9
    - guild karama: buy
    - expect:
        guild: {hand: [lasgun], spice: 5}
  not without the card:
    - emperor karama: buy
      refused: [karama.purchase, karama.one-purpose]
