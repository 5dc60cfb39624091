title: With every hand full and Richese seated, the phase passes and the cache loses no card
cites:
  - bidding.deal: rulebook p8
  - richese.cache.one-per-round: choam-richese p5
start:
  game: basic
  factions: {emperor: 8, richese: 11}
steps:
  - until: {turn: 1, phase: bidding}
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 1
  - richese pass
  - emperor pass
  - richese bid: 1
  - emperor pass
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - emperor bid: 1
  - richese pass
  - emperor pass
  - richese bid: 1
  - emperor pass
  - until: {turn: 3, phase: bidding}
  - richese cache-auction: first
  - richese offer: {card: karama, method: silent}
  - emperor bid: 1
  - richese pass
  - richese bid: 1
  - expect:
      emperor: {hand-size: 4}
      richese: {hand-size: 4}
  - until: {turn: 4, phase: revival}
  - expect:
      richese: {cache: [juice-of-sapho, mirror-weapon, nullentropy-box, portable-snooper, residual-poison, semuta-drug, stone-burner]}
