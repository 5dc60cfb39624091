title: A cache auction announced as last is held after any number of ordinary sales, and its card is then shown to all
cites:
  - richese.cache.last-still-held
  - richese.cache.reveal: choam-richese p5
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, guild: 14, atreides: 17}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: last
branches:
  all pass on the second card:
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {prompt: offer}
    - richese offer: {card: stone-burner, method: once-around, direction: clockwise}
    - expect:
        public: {auction.card: stone-burner}
        guild: {auction.card: stone-burner}
  all pass on the last card:
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {prompt: offer}
    - richese offer: {card: stone-burner, method: once-around, direction: clockwise}
    - expect:
        public: {auction.card: stone-burner}
        guild: {auction.card: stone-burner}
  every card is sold:
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {prompt: offer}
    - richese offer: {card: stone-burner, method: once-around, direction: clockwise}
    - expect:
        public: {auction.card: stone-burner}
        guild: {auction.card: stone-burner}
