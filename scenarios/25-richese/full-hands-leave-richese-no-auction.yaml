title: With every hand full Richese holds no auction, but one hand with room brings the cache auction back
cites:
  - richese.cache.one-per-round: choam-richese p5
  - bidding.deal: rulebook p8
start:
  game: advanced
  factions: {emperor: 8, richese: 11}
  deal:
    hands: {emperor: [shield], richese: [snooper]}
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
branches:
  every hand is full:
    - until: {turn: 4, phase: bidding}
    - richese cache-auction: first
      refused: richese.cache.one-per-round
    - richese black-market: {card: snooper, method: silent}
      refused: bidding.deal
    - until: revival
    - expect:
        richese:
          cache: [juice-of-sapho, mirror-weapon, nullentropy-box, portable-snooper, residual-poison, semuta-drug, stone-burner]
  only a rival has room:
    - until: {turn: 3, phase: shipment, faction: emperor}
    - emperor ornithopter: one-group
    - until: {turn: 4, phase: bidding}
    - richese cache-auction: first
    - richese offer: {card: stone-burner, method: silent}
    - emperor bid: 1
    - expect:
        emperor: {hand: [shield, distrans, karama, stone-burner]}
