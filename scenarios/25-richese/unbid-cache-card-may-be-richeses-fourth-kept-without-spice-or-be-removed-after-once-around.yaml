title: An unbid cache card may be Richese's fourth, kept without spice, or be removed after Once Around
cites:
  - richese.cache.unbid: choam-richese p5
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11, guild: 14}
  deal:
    hands: {richese: [lasgun]}
    treachery: [shield, kulon]
steps:
  - until: {prompt: bid, faction: richese}
  - richese bid: 1
  - until: {prompt: bid, faction: richese}
branches:
  kept with no spice:
    - richese bid: 4
    - until: {prompt: offer}
    - richese offer: {card: distrans, method: silent}
    - richese pass
    - emperor pass
    - guild pass
    - richese unsold: keep
    - expect:
        richese: {hand: [lasgun, shield, kulon, distrans], spice: 0}
        emperor: {spice: 15}  # 10 + 1 + 4
  removed:
    - richese bid: 1
    - until: {prompt: offer}
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - guild pass
    - emperor pass
    - until: {prompt: unsold}
    - richese unsold: remove
    - expect:
        richese: {hand: [lasgun, shield, kulon], spice: 3}
        public: {discards.size: 0}
    - until: {turn: 2, prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: silent}
      refused: [richese.cache.one-per-round, richese.cache.contents, richese.cache.reveal]
