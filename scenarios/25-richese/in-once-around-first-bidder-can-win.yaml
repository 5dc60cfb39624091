title: In Once Around the first bidder can win, and nobody is asked again after Richese has bid
cites:
  - richese.once-around.one-bid: choam-richese p5
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, atreides: 14, guild: 17}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: distrans, method: once-around, direction: counterclockwise}
branches:
  the first bid stands:
    - atreides bid: 4
    - guild pass
    - emperor bid: 3
      refused: richese.once-around.one-bid
    - emperor pass
    - richese pass
    - expect:
        atreides: {spice: 6, hand-size: 2}
        richese: {spice: 9}
        emperor: {spice: 10}
  richese bids last:
    - atreides bid: 1
    - guild bid: 2
    - emperor bid: 3
    - richese bid: 4
    - expect:
        richese: {spice: 1, hand-size: 2}
        atreides: {spice: 10}
        guild: {spice: 5}
        emperor: {spice: 14}
        public: {queue: none}
  the only bid is the third:
    - atreides pass
    - guild pass
    - emperor bid: 1
    - richese pass
    - expect:
        emperor: {spice: 9, hand-size: 2}
        public: {queue: none}
