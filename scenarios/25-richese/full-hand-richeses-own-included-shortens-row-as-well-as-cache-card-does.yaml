title: A full hand, Richese's own included, shortens the row as well as the cache card does
cites:
  - richese.cache.one-per-round: choam-richese p5
  - richese.cache.unbid: choam-richese p5
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11, atreides: 14, guild: 17}
branches:
  a rival:
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {turn: 2, prompt: cache-auction}
    - richese cache-auction: last
    - expect:
        public: {auction.remaining: 1}
  richese:
    - until: {prompt: bid, faction: richese}
    - richese bid: 1
    - until: {prompt: bid, faction: richese}
    - richese bid: 1
    - until: {prompt: bid, faction: richese}
    - richese bid: 1
    - until: {turn: 2, prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: once-around, direction: counterclockwise}
    - emperor pass
    - atreides pass
    - guild pass
    - richese unsold: keep
      refused: richese.cache.unbid
    - richese unsold: remove
    - expect:
        public: {auction.remaining: 1}
        richese: {hand-size: 4}
