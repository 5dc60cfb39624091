title: With no bid, Richese takes the cache card for nothing or removes it from the game
cites:
  - richese.cache.unbid: choam-richese p5
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, atreides: 14}
  deal:
    hands: {richese: [snooper]}
steps:
  - until: bidding
  - richese cache-auction: first
branches:
  kept after a silent auction:
    - richese offer: {card: distrans, method: silent}
    - emperor bid: 0
    - richese pass
    - atreides pass
    - expect:
        public: {prompt.name: unsold, prompt.factions: [richese]}
    - richese unsold: keep
    - expect:
        richese: {hand: [snooper, distrans], spice: 5}
        emperor: {spice: 10}
        public: {auction.remaining: 1}
  removed after a silent auction:
    - richese offer: {card: distrans, method: silent}
    - emperor pass
    - richese pass
    - atreides pass
    - richese unsold: remove
    - expect:
        richese: {hand: [snooper], cache: [juice-of-sapho, karama, mirror-weapon, nullentropy-box, ornithopter, portable-snooper, residual-poison, semuta-drug, stone-burner]}
        public: {discards.size: 0}
  kept after once around:
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - emperor pass
    - atreides pass
    - until: {prompt: unsold}
    - richese unsold: keep
    - expect:
        richese: {hand: [snooper, distrans], spice: 5}
