title: Richese auctions one cache card, before or after an ordinary row that is one card short
cites:
  - richese.cache.one-per-round: choam-richese p5
  - richese.cache.first-or-last: choam-richese p5
  - richese.cache.reveal: choam-richese p5
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, atreides: 14}
steps:
  - until: {prompt: cache-auction}
  - expect:
      public: {prompt.name: cache-auction, prompt.factions: [richese]}
  - emperor cache-auction: first
    refused: richese.cache.first-or-last
branches:
  first:
    - richese cache-auction: first
    - expect:
        public: {prompt.name: offer, prompt.factions: [richese]}
    - richese offer: {card: ornithopter, method: silent}
    - expect:
        public: {auction.card: ornithopter}
    - emperor bid: 1
    - richese pass
    - atreides pass
    - expect:
        public: {prompt.name: bid, prompt.factions: [emperor], auction.remaining: 1, auction.card: hidden}  # 3 bidders, less 1, less the card on offer
    - emperor bid: 1
    - richese pass
    - atreides pass
    - richese bid: 1
    - atreides pass
    - emperor pass
    - expect:
        public: {phase: revival}
        richese: {cache: [distrans, juice-of-sapho, karama, mirror-weapon, nullentropy-box, portable-snooper, residual-poison, semuta-drug, stone-burner]}
  last:
    - richese cache-auction: last
    - expect:
        public: {prompt.name: bid, prompt.factions: [emperor], auction.remaining: 1, auction.card: hidden}
    - richese offer: {card: ornithopter, method: silent}
      refused: richese.cache.reveal
    - emperor bid: 1
    - richese pass
    - atreides pass
    - richese bid: 1
    - atreides pass
    - emperor pass
    - expect:
        public: {prompt.name: offer, prompt.factions: [richese]}
    - richese offer: {card: ornithopter, method: silent}
    - expect:
        public: {auction.card: ornithopter}
    - emperor bid: 1
    - richese pass
    - atreides pass
    - expect:
        public: {phase: revival}
