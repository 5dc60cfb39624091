title: Cache or Black Market, Once Around goes in the chosen direction through every seat, Richese's ally included, and Richese must outbid
cites:
  - richese.once-around.order: choam-richese p5
  - richese.once-around.richese-outbids: choam-richese p5
start:
  game: advanced
  factions: {atreides: 8, richese: 11, emperor: 14, guild: 17}
  deal:
    hands: {richese: [lasgun]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - richese ally: emperor
  - emperor ally: richese
  - until: bidding
branches:
  cache, counterclockwise:
    - richese cache-auction: first
    - richese offer: {card: distrans, method: once-around, direction: counterclockwise}
    - expect:
        public: {queue: {done: [], current: emperor, waiting: [guild, atreides, richese]}}
    - emperor bid: 1
    - guild pass
    - atreides bid: 2
    - richese bid: 2
      refused: richese.once-around.richese-outbids
    - richese pass
    - expect:
        atreides: {hand-size: 2}
        richese: {spice: 7}
  cache, clockwise:
    - richese cache-auction: first
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - expect:
        public: {queue: {done: [], current: atreides, waiting: [guild, emperor, richese]}}
    - atreides bid: 1
    - guild pass
    - emperor bid: 2
    - richese bid: 2
      refused: richese.once-around.richese-outbids
    - richese pass
    - expect:
        emperor: {hand-size: 2}
        richese: {spice: 7}
  black market, counterclockwise:
    - richese black-market: {card: lasgun, method: once-around, direction: counterclockwise}
    - expect:
        public: {queue: {done: [], current: emperor, waiting: [guild, atreides, richese]}}
    - emperor bid: 1
    - guild pass
    - atreides bid: 2
    - richese bid: 2
      refused: richese.once-around.richese-outbids
    - richese pass
    - expect:
        atreides: {hand-size: 2}
        richese: {spice: 7}
  black market, clockwise:
    - richese black-market: {card: lasgun, method: once-around, direction: clockwise}
    - expect:
        public: {queue: {done: [], current: atreides, waiting: [guild, emperor, richese]}}
    - atreides bid: 1
    - guild pass
    - emperor bid: 2
    - richese bid: 2
      refused: richese.once-around.richese-outbids
    - richese pass
    - expect:
        emperor: {hand-size: 2}
        richese: {spice: 7}
