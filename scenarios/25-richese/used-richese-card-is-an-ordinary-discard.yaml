title: A used Richese card goes to the discard pile and not back to the cache
cites:
  - richese.cache.discards: choam-richese p5
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, atreides: 14}
  deal:
    hands: {emperor: [kulon]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor distrans: {card: kulon, to: atreides}
  - expect:
      public: {discards: {treachery: distrans, size: 1}}
      richese: {cache: [juice-of-sapho, karama, mirror-weapon, nullentropy-box, ornithopter, portable-snooper, residual-poison, semuta-drug, stone-burner]}
