title: Under previous-bid an overbid whose Karama the Harkonnen take is struck out when it wins
cites:
  - karama.overbid: revised-2.3 p14
start:
  game: advanced
  factions: {guild: 8, emperor: 11, harkonnen: 14}
  rulings: {karama-lost-before-payment: previous-bid}
  deal:
    hands: {emperor: [karama], harkonnen: [karama, kulon], guild: [shield]}
    treachery: [lasgun]
steps:
  - until: {phase: bidding, faction: guild}
  - guild bid: 3
  - emperor bid: 20
  - harkonnen special-karama: {take: 1, from: emperor}
  - harkonnen return-cards: [kulon]
  - harkonnen pass
  - guild pass
  - expect:
      public: {prompt: {name: bid, factions: [emperor]}, auction: {bid: 3, bidder: guild}}
  - emperor pass
  - harkonnen pass
  - expect:
      guild: {hand: [shield, lasgun], spice: 2}
