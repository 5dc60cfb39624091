title: Under seller-excluded Richese can only pass on its own Black Market card, and still bids on a cache card
cites:
  - richese.black-market.self-bid
start:
  game: advanced
  factions: {emperor: 8, richese: 11, guild: 14}
  rulings: {black-market-self-bid: seller-excluded}
  deal:
    hands: {emperor: [kulon], richese: [lasgun]}
steps:
  - until: bidding
branches:
  ordinary bidding:
    - richese black-market: {card: lasgun, method: normal}
    - emperor bid: 1
    - richese bid: 2
      refused: richese.black-market.self-bid
    - richese pass
    - guild pass
    - expect:
        emperor: {hand: [kulon, lasgun], spice: 9}
        richese: {hand: [], spice: 6}
  once around:
    - richese black-market: {card: lasgun, method: once-around, direction: clockwise}
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {prompt: bid, faction: richese}
    - richese bid: 2
      refused: richese.black-market.self-bid
  silent:
    - richese black-market: {card: lasgun, method: silent}
    - richese bid: 2
      refused: richese.black-market.self-bid
  a cache card:
    - richese cache-auction: first
    - richese offer: {card: distrans, method: silent}
    - richese bid: 2
    - emperor pass
    - guild pass
    - expect:
        richese: {hand: [lasgun, distrans], spice: 3}
