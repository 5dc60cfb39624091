title: Sold or not, an ordinary Black Market auction moves the opening bid on, and the other two methods leave it with the First Player
cites:
  - richese.black-market.resume: choam-richese p6
start:
  game: advanced
  factions: {emperor: 8, guild: 11, richese: 14, atreides: 17}
  deal:
    hands: {richese: [lasgun]}
steps:
  - until: bidding
branches:
  ordinary and unsold:
    - richese black-market: {card: lasgun, method: normal}
    - until: {prompt: cache-auction}
    - richese cache-auction: last
    - expect:
        public: {prompt: {name: bid, factions: [guild]}, auction.card: hidden}
  ordinary and bought back:
    - richese black-market: {card: lasgun, method: normal}
    - until: {prompt: bid, faction: richese}
    - richese bid: 1
    - until: {prompt: cache-auction}
    - richese cache-auction: last
    - expect:
        public: {prompt: {name: bid, factions: [guild]}, auction.card: hidden}
  ordinary, with the cache card between:
    - richese black-market: {card: lasgun, method: normal}
    - until: {prompt: bid, faction: atreides}
    - atreides bid: 1
    - until: {prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: silent}
    - emperor bid: 1
    - guild pass
    - richese pass
    - atreides pass
    - expect:
        public: {prompt: {name: bid, factions: [guild]}, auction.card: hidden}
  silent and unsold:
    - richese black-market: {card: lasgun, method: silent}
    - until: {prompt: cache-auction}
    - richese cache-auction: last
    - expect:
        public: {prompt: {name: bid, factions: [emperor]}, auction.card: hidden}
  silent and sold:
    - richese black-market: {card: lasgun, method: silent}
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {prompt: cache-auction}
    - richese cache-auction: last
    - expect:
        public: {prompt: {name: bid, factions: [emperor]}, auction.card: hidden}
  once around and unsold:
    - richese black-market: {card: lasgun, method: once-around, direction: clockwise}
    - until: {prompt: cache-auction}
    - richese cache-auction: last
    - expect:
        public: {prompt: {name: bid, factions: [emperor]}, auction.card: hidden}
  once around and sold:
    - richese black-market: {card: lasgun, method: once-around, direction: counterclockwise}
    - until: {prompt: bid, faction: guild}
    - guild bid: 1
    - until: {prompt: cache-auction}
    - richese cache-auction: last
    - expect:
        public: {prompt: {name: bid, factions: [emperor]}, auction.card: hidden}
