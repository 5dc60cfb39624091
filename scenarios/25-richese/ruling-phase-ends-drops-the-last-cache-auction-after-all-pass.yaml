title: Under phase-ends a cache auction announced as last is held only if every ordinary card is sold
cites:
  - richese.cache.first-or-last: choam-richese p5
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, guild: 14}
  rulings: {cache-last-after-all-pass: phase-ends}
steps:
  - until: bidding
  - richese cache-auction: last
branches:
  all pass on the first card:
    - emperor pass
    - richese pass
    - guild pass
    - expect:
        public: {phase: revival}
        richese: {cache: [distrans, juice-of-sapho, karama, mirror-weapon, nullentropy-box, ornithopter, portable-snooper, residual-poison, semuta-drug, stone-burner]}
  all pass on the last card:
    - emperor bid: 1
    - richese pass
    - guild pass
    - richese pass
    - guild pass
    - emperor pass
    - expect:
        public: {phase: revival}
  both cards are sold:
    - emperor bid: 1
    - richese pass
    - guild pass
    - richese bid: 1
    - guild pass
    - emperor pass
    - expect:
        public: {prompt: {name: offer, factions: [richese]}}
