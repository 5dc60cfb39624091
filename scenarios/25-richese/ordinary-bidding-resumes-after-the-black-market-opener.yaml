title: After an ordinary Black Market auction the next faction opens, and after the other kinds the first player does
cites:
  - richese.black-market.resume: choam-richese p6
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, richese: 14, fremen: 17}
  deal:
    hands: {richese: [lasgun]}
steps:
  - until: bidding
branches:
  ordinary bidding:
    - richese black-market: {card: lasgun, method: normal}
    - emperor bid: 1
    - atreides pass
    - richese pass
    - fremen bid: 2
    - emperor bid: 3
    - atreides pass
    - richese pass
    - fremen pass
    - richese cache-auction: last
    - expect:
        public: {prompt.name: bid, prompt.factions: [atreides]}
        emperor: {spice: 7}
  ordinary bidding with the cache card between:
    - richese black-market: {card: lasgun, method: normal}
    - emperor bid: 1
    - atreides pass
    - richese pass
    - fremen pass
    - richese cache-auction: first
    - richese offer: {card: distrans, method: silent}
    - fremen bid: 1
    - emperor pass
    - atreides pass
    - richese pass
    - expect:
        public: {prompt.name: bid, prompt.factions: [atreides]}
  once around:
    - richese black-market: {card: lasgun, method: once-around, direction: counterclockwise}
    - expect:
        public: {queue: {done: [], current: fremen, waiting: [emperor, atreides, richese]}}
    - fremen bid: 1
    - emperor pass
    - atreides pass
    - richese pass
    - richese cache-auction: last
    - expect:
        public: {prompt.name: bid, prompt.factions: [emperor]}
  silent:
    - richese black-market: {card: lasgun, method: silent}
    - fremen bid: 1
    - emperor pass
    - atreides pass
    - richese pass
    - richese cache-auction: last
    - expect:
        public: {prompt.name: bid, prompt.factions: [emperor]}
