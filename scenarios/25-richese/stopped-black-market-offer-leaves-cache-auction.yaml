title: A stopped Black Market offer leaves the cache auction, and next turn's offer, untouched
cites:
  - richese.karama.black-market: choam-richese p12
start:
  game: advanced
  factions: {emperor: 8, richese: 11, guild: 14}
  deal:
    hands: {richese: [lasgun], guild: [karama]}
branches:
  silent:
    - until: {prompt: black-market}
    - richese black-market: {card: lasgun, method: silent}
    - guild karama: {cancel: richese-black-market}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: silent}
    - guild bid: 1
    - emperor pass
    - richese pass
    - expect:
        richese: {hand: [lasgun], spice: 6}
        public: {auction.remaining: 1, prompt.factions: [emperor]}
    - until: {turn: 2, prompt: black-market}
    - richese black-market: {card: lasgun, method: silent}
    - emperor bid: 1
    - richese pass
    - guild pass
    - expect:
        richese: {hand: [], spice: 7}
  once around:
    - until: {prompt: black-market}
    - richese black-market: {card: lasgun, method: once-around, direction: clockwise}
    - guild karama: {cancel: richese-black-market}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: silent}
    - guild bid: 1
    - emperor pass
    - richese pass
    - expect:
        richese: {hand: [lasgun], spice: 6}
        public: {auction.remaining: 1, prompt.factions: [emperor]}
    - until: {turn: 2, prompt: black-market}
    - richese black-market: {card: lasgun, method: silent}
    - emperor bid: 1
    - richese pass
    - guild pass
    - expect:
        richese: {hand: [], spice: 7}
