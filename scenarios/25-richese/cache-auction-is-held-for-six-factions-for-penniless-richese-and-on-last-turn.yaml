title: The cache auction is held for six factions, for a penniless Richese and on the last turn
cites:
  - richese.cache.one-per-round: choam-richese p5
start:
  game: [basic, advanced]
  factions: {emperor: 2, atreides: 5, richese: 8, guild: 11, harkonnen: 14, fremen: 17}
  turns: 2
branches:
  six factions:
    - until: {prompt: cache-auction}
    - richese cache-auction: last
    - expect:
        public: {auction.remaining: 4}
  no spice:
    - until: {prompt: bid, faction: richese}
    - richese bid: 5
    - until: {turn: 2, prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: silent}
    - guild bid: 2
    - emperor pass
    - atreides pass
    - richese pass
    - harkonnen pass
    - fremen pass
    - expect:
        guild: {hand-size: 2}
        richese: {spice: 2}
        public: {auction.remaining: 4}
  the last turn:
    - until: {turn: 2, prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: karama, method: silent}
    - guild bid: 2
    - emperor pass
    - atreides pass
    - richese pass
    - harkonnen pass
    - fremen pass
    - expect:
        richese: {spice: 7}
        public: {auction.remaining: 4}
