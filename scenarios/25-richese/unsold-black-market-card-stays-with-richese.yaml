title: With no bid Richese keeps its Black Market card, and the row is not shortened for it
cites:
  - richese.black-market.unsold: choam-richese p6
start:
  game: advanced
  factions: {emperor: 8, richese: 11, atreides: 14}
  deal:
    hands: {richese: [lasgun]}
steps:
  - until: bidding
branches:
  ordinary bidding:
    - richese black-market: {card: lasgun, method: normal}
    - emperor pass
    - richese pass
    - atreides pass
    - expect:
        richese: {hand: [lasgun], spice: 5}
        public: {prompt.name: cache-auction, prompt.factions: [richese]}
    - richese cache-auction: last
    - expect:
        public: {auction.remaining: 1}
  silent:
    - richese black-market: {card: lasgun, method: silent}
    - emperor pass
    - richese pass
    - atreides pass
    - expect:
        richese: {hand: [lasgun]}
        public: {prompt.name: cache-auction, prompt.factions: [richese]}
    - richese cache-auction: last
    - expect:
        public: {prompt.name: bid, prompt.factions: [emperor], auction.remaining: 1}
  once around:
    - richese black-market: {card: lasgun, method: once-around, direction: clockwise}
    - emperor pass
    - atreides pass
    - until: {prompt: cache-auction}
    - richese cache-auction: last
    - expect:
        richese: {hand: [lasgun]}
        public: {prompt.name: bid, prompt.factions: [emperor], auction.remaining: 1}
