title: Under phase-ends only passes on an ordinary card end the phase, and not those on a Black Market card
cites:
  - richese.cache.first-or-last: choam-richese p5
  - richese.black-market.unsold: choam-richese p6
start:
  game: advanced
  factions: {emperor: 8, richese: 11}
  rulings: {cache-last-after-all-pass: phase-ends}
  deal:
    hands: {richese: [lasgun], emperor: [karama]}
steps:
  - until: bidding
  - richese black-market: {card: lasgun, method: normal}
branches:
  the black market card is unsold:
    - emperor pass
    - richese pass
    - richese cache-auction: last
    - until: {prompt: bid, faction: emperor}
    - emperor karama: buy
    - expect:
        public: {prompt.name: offer}
        richese: {hand: [lasgun]}
  no ordinary card is dealt:
    - emperor bid: 1
    - richese pass
    - richese cache-auction: last
    - expect:
        public: {prompt.name: offer}
