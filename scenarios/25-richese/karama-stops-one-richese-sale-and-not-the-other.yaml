title: A Karama against the cache auction leaves a Black Market sale counted, and one against the Black Market leaves the cache auction, in that turn only
cites:
  - richese.karama.cache-auction: choam-richese p12
  - richese.karama.black-market: choam-richese p12
  - richese.black-market.sold: choam-richese p6
  - richese.cache.no-auction
start:
  game: advanced
  factions: {emperor: 8, guild: 11, richese: 14, atreides: 17}
  deal:
    hands: {richese: [lasgun], guild: [karama]}
steps:
  - until: bidding
  - richese black-market: {card: lasgun, method: silent}
branches:
  the cache auction:
    - emperor bid: 1
    - until: {prompt: cancel-richese-cache-auction}
    - guild karama: {cancel: richese-cache-auction}
    - expect:
        public: {auction.remaining: 2}  # four bidders, less the sale and the card on offer
    - until: {turn: 2, prompt: cache-auction}
    - richese cache-auction: last
    - expect:
        public: {auction.remaining: 2}
  the black market:
    - guild karama: {cancel: richese-black-market}
    - richese cache-auction: last
    - expect:
        richese: {auction.remaining: 2, hand: [lasgun]}
    - until: {turn: 2, phase: bidding}
    - richese black-market: {card: lasgun, method: silent}
    - emperor bid: 1
    - until: {prompt: cache-auction}
    - expect:
        richese: {hand: [], spice: 6}
