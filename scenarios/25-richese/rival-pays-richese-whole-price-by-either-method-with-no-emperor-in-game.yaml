title: A rival pays Richese the whole price by either method, with no Emperor in the game
cites:
  - richese.cache.payment: choam-richese p5
start:
  game: [basic, advanced]
  factions: {guild: 8, richese: 11, choam: 14}
branches:
  once around:
    - until: {prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - guild bid: 1
    - choam bid: 7
    - richese pass
    - expect:
        richese: {spice: 12}
        choam: {spice: 1}
        guild: {spice: 5}
  silent and last:
    - until: {prompt: cache-auction}
    - richese cache-auction: last
    - until: {prompt: bid, faction: choam}
    - choam bid: 1
    - until: {prompt: bid, faction: choam}
    - choam bid: 1
    - until: {prompt: offer}
    - richese offer: {card: distrans, method: silent}
    - guild bid: 5
    - choam bid: 2
    - richese bid: 4
    - expect:
        richese: {spice: 10}
        choam: {spice: 6}  # 2 + 6 - 2 for the ordinary cards
        guild: {spice: 0}
  its own bid goes to nobody:
    - until: {prompt: cache-auction}
    - richese cache-auction: last
    - until: {prompt: bid, faction: choam}
    - choam bid: 1
    - until: {prompt: bid, faction: choam}
    - choam bid: 1
    - until: {prompt: offer}
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - guild bid: 1
    - choam pass
    - richese bid: 5
    - expect:
        richese: {spice: 0}
        choam: {spice: 6}  # 2 + 6 - 2 for the ordinary cards
        guild: {spice: 5}
