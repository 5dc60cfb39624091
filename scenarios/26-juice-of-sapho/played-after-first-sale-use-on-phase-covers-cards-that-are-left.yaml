title: Played after the first sale, a use on the phase covers the cards that are left
cites:
  - juice-of-sapho.bidding-phase
start:
  game: [basic, advanced]
  factions: {fremen: 2, richese: 5, atreides: 8, guild: 11, emperor: 14}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - guild bid: 1
  - fremen pass
  - richese pass
  - atreides pass
  - emperor pass
  - fremen bid: 1
  - richese pass
  - atreides pass
  - guild pass
  - emperor pass
branches:
  first:
    - guild juice-of-sapho: {mode: first, scope: bidding}
    - guild pass
    - richese bid: 1
    - atreides pass
    - emperor pass
    - fremen pass
    - guild pass
    - expect:
        public: {prompt.factions: [guild]}
    - guild pass
    - expect:
        public: {prompt.factions: [atreides]}
  last:
    - guild juice-of-sapho: {mode: last, scope: bidding}
    - richese bid: 1
    - atreides pass
    - emperor pass
    - fremen pass
    - guild pass
    - atreides bid: 1
    - emperor pass
    - fremen pass
    - richese pass
    - guild pass
    - expect:
        public: {prompt.factions: [emperor], auction.remaining: 0}
