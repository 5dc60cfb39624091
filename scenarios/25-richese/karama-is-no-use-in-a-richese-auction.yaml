title: A Karama cannot take, pay for or overbid on a cache card
cites:
  - richese.cache.no-karama: choam-richese p5
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, atreides: 14}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: bidding
  - richese cache-auction: first
branches:
  once around:
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - emperor karama: buy
      refused: richese.cache.no-karama
    - emperor bid: {spice: 1, karama: true}
      refused: richese.cache.no-karama
    - emperor bid: 11
      refused: [richese.cache.no-karama, bidding.bid-limit]
    - emperor bid: 10
    - atreides pass
    - richese pass
    - expect:
        emperor: {spice: 0, hand: [karama, distrans]}
        richese: {spice: 15}
  silent:
    - richese offer: {card: distrans, method: silent}
    - emperor karama: buy
      refused: richese.cache.no-karama
    - emperor bid: {spice: 1, karama: true}
      refused: richese.cache.no-karama
    - emperor bid: 11
      refused: [richese.cache.no-karama, richese.silent.sealed]
