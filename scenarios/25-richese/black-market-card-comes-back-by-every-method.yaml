title: By each of the three methods an unsold Black Market card costs no ordinary card, and one that Richese buys back costs one
cites:
  - richese.black-market.unsold: choam-richese p6
  - richese.black-market.self-bid
start:
  game: advanced
  factions: {atreides: 8, richese: 11, emperor: 14, guild: 17}
  deal:
    hands: {richese: [lasgun]}
steps:
  - until: bidding
branches:
  unsold, ordinary bidding:
    - richese black-market: {card: lasgun, method: normal}
    - until: {prompt: cache-auction}
    - richese cache-auction: last
    - expect:
        richese: {hand: [lasgun], spice: 5, auction.remaining: 2}
  unsold, silent:
    - richese black-market: {card: lasgun, method: silent}
    - until: {prompt: cache-auction}
    - richese cache-auction: last
    - expect:
        richese: {hand: [lasgun], spice: 5, auction.remaining: 2}
  unsold, once around:
    - richese black-market: {card: lasgun, method: once-around, direction: clockwise}
    - until: {prompt: cache-auction}
    - richese cache-auction: last
    - expect:
        richese: {hand: [lasgun], spice: 5, auction.remaining: 2}
  bought back, ordinary bidding:
    - richese black-market: {card: lasgun, method: normal}
    - until: {prompt: bid, faction: richese}
    - richese bid: 1
    - until: {prompt: cache-auction}
    - richese cache-auction: last
    - expect:
        richese: {hand: [lasgun], spice: 4, auction.remaining: 1}
        emperor: {spice: 11}
  bought back, silent:
    - richese black-market: {card: lasgun, method: silent}
    - until: {prompt: bid, faction: richese}
    - richese bid: 1
    - until: {prompt: cache-auction}
    - richese cache-auction: last
    - expect:
        richese: {hand: [lasgun], spice: 4, auction.remaining: 1}
        emperor: {spice: 11}
  bought back, once around:
    - richese black-market: {card: lasgun, method: once-around, direction: clockwise}
    - until: {prompt: bid, faction: richese}
    - richese bid: 1
    - until: {prompt: cache-auction}
    - richese cache-auction: last
    - expect:
        richese: {hand: [lasgun], spice: 4, auction.remaining: 1}
        emperor: {spice: 11}
