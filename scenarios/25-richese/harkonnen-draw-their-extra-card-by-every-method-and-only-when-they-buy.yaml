title: The Harkonnen draw their extra card by every method, and only when they buy
cites:
  - richese.cache.harkonnen-bonus: choam-richese p11
start:
  game: advanced
  factions: {harkonnen: 8, richese: 11, emperor: 14}
  deal:
    hands: {richese: [lasgun]}
branches:
  once around:
    - until: {prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - harkonnen bid: 1
    - emperor pass
    - richese pass
    - expect:
        harkonnen: {hand-size: 4, spice: 9}
        richese: {spice: 6}
        emperor: {spice: 10}
  announced as last:
    - until: {prompt: cache-auction}
    - richese cache-auction: last
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {prompt: offer}
    - richese offer: {card: distrans, method: silent}
    - harkonnen bid: 1
    - emperor pass
    - richese pass
    - expect:
        harkonnen: {hand-size: 4}
  ordinary bidding on the black market:
    - until: {prompt: black-market}
    - richese black-market: {card: lasgun, method: normal}
    - harkonnen bid: 1
    - richese pass
    - emperor pass
    - expect:
        harkonnen: {hand-size: 4}
  both auctions of a turn:
    - until: {prompt: black-market}
    - richese black-market: {card: lasgun, method: once-around, direction: clockwise}
    - harkonnen bid: 1
    - emperor pass
    - richese pass
    - richese cache-auction: first
    - richese offer: {card: distrans, method: silent}
    - harkonnen bid: 1
    - emperor pass
    - richese pass
    - expect:
        harkonnen: {hand-size: 6}
  outbid:
    - until: {prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: silent}
    - harkonnen bid: 1
    - emperor bid: 2
    - richese pass
    - expect:
        harkonnen: {hand-size: 2}
        emperor: {hand-size: 2}
