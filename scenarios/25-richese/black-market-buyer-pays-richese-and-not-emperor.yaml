title: A Black Market buyer pays Richese and not the Emperor, and the row is shorter for that turn only
cites:
  - richese.black-market.sold: choam-richese p6
start:
  game: advanced
  factions: {guild: 8, richese: 11, emperor: 14, atreides: 17}
  deal:
    hands: {richese: [lasgun], guild: [kulon]}
branches:
  ordinary bidding:
    - until: {prompt: black-market}
    - richese black-market: {card: lasgun, method: normal}
    - guild bid: 3
    - richese pass
    - emperor pass
    - atreides pass
    - expect:
        guild: {spice: 2, hand: [kulon, lasgun]}
        richese: {spice: 8, hand: []}
        emperor: {spice: 10}
    - richese cache-auction: last
    - expect:
        public: {auction.remaining: 1}
    - until: {turn: 2, prompt: bid}
    - expect:
        public: {auction.remaining: 2}
  once around:
    - until: {prompt: black-market}
    - richese black-market: {card: lasgun, method: once-around, direction: clockwise}
    - guild bid: 3
    - atreides pass
    - emperor pass
    - richese pass
    - expect:
        guild: {spice: 2, hand: [kulon, lasgun]}
        richese: {spice: 8, hand: []}
        emperor: {spice: 10}
    - richese cache-auction: last
    - expect:
        public: {auction.remaining: 1}
    - until: {turn: 2, prompt: bid}
    - expect:
        public: {auction.remaining: 2}
  silent:
    - until: {prompt: black-market}
    - richese black-market: {card: lasgun, method: silent}
    - guild bid: 3
    - atreides pass
    - emperor pass
    - richese pass
    - expect:
        guild: {spice: 2, hand: [kulon, lasgun]}
        richese: {spice: 8, hand: []}
        emperor: {spice: 10}
    - richese cache-auction: last
    - expect:
        public: {auction.remaining: 1}
    - until: {turn: 2, prompt: bid}
    - expect:
        public: {auction.remaining: 2}
