title: With an empty cache Richese may still sell on the Black Market, which then costs the only ordinary card lost
cites:
  - richese.cache.no-auction
  - richese.black-market.offer: choam-richese p6
  - richese.black-market.sold: choam-richese p6
start:
  game: advanced
  factions: {emperor: 8, richese: 11, guild: 14}
  deal:
    hands: {richese: [karama]}
steps:
  - until: {prompt: charity}
  - richese special-karama: {buy: distrans}  # the other nine go unsold, one a turn
  - until: {turn: 1, prompt: cache-auction}
  - richese cache-auction: first
  - until: {turn: 2, prompt: cache-auction}
  - richese cache-auction: first
  - until: {turn: 3, prompt: cache-auction}
  - richese cache-auction: first
  - until: {turn: 4, prompt: cache-auction}
  - richese cache-auction: first
  - until: {turn: 5, prompt: cache-auction}
  - richese cache-auction: first
  - until: {turn: 6, prompt: cache-auction}
  - richese cache-auction: first
  - until: {turn: 7, prompt: cache-auction}
  - richese cache-auction: first
  - until: {turn: 8, prompt: nexus}
  - until: {turn: 8, prompt: cache-auction}
  - richese cache-auction: first
  - until: {turn: 9, prompt: cache-auction}
  - richese cache-auction: first
  - until: {turn: 10, phase: bidding}
  - richese black-market: {card: distrans, method: silent}
branches:
  sold:
    - emperor bid: 1
    - guild pass
    - richese pass
    - expect:
        richese: {cache: [], auction.remaining: 1}  # of three bidders
  unsold:
    - emperor pass
    - guild pass
    - richese pass
    - expect:
        richese: {cache: [], auction.remaining: 2}  # of three bidders
