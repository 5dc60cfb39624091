title: A full hand takes no part in a Silent or Once Around auction on the Black Market, nor does a full Richese in its cache auction
cites:
  - richese.silent.sealed: choam-richese p5
  - richese.once-around.order: choam-richese p5
start:
  game: advanced
  factions: {emperor: 8, richese: 11, guild: 14, atreides: 17}
  deal:
    hands: {richese: [lasgun]}
branches:
  silent:
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {turn: 2, phase: bidding}
    - richese black-market: {card: lasgun, method: silent}
    - expect:
        public: {prompt: {name: bid, factions: [richese, guild, atreides]}}
    - emperor bid: 1
      refused: richese.silent.sealed
  once around:
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {turn: 2, phase: bidding}
    - richese black-market: {card: lasgun, method: once-around, direction: clockwise}
    - expect:
        public: {prompt: {name: bid, factions: [atreides]}}
  richese in a silent cache auction:
    - until: {prompt: bid, faction: richese}
    - richese bid: 1
    - until: {prompt: bid, faction: richese}
    - richese bid: 1
    - until: {prompt: bid, faction: richese}
    - richese bid: 1
    - until: {turn: 2, prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: silent}
    - expect:
        public: {prompt: {name: bid, factions: [emperor, guild, atreides]}}
