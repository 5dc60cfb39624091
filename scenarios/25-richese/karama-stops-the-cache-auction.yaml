title: A Karama stops one turn's cache auction, and the ordinary row is dealt in full
cites:
  - richese.karama.cache-auction: choam-richese p12
  - richese.cache.no-auction
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, atreides: 14}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: bidding
  - atreides karama: {cancel: richese-cache-auction}
  - expect:
      public: {prompt.name: bid, prompt.factions: [emperor], auction.remaining: 2}  # 3 bidders, less the card on offer
      atreides: {hand: []}
  - emperor pass
  - richese pass
  - atreides pass
  - expect:
      public: {phase: revival}
      richese: {cache: [distrans, juice-of-sapho, karama, mirror-weapon, nullentropy-box, ornithopter, portable-snooper, residual-poison, semuta-drug, stone-burner]}
  - until: {turn: 2, prompt: cache-auction}
  - richese cache-auction: last
  - expect:
      public: {auction.remaining: 1}
