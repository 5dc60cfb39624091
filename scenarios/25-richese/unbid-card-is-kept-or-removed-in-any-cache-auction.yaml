title: Richese keeps or removes an unbid cache card by either method, first or last, and the Emperor gets nothing
cites:
  - richese.cache.unbid: choam-richese p5
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, guild: 14}
  deal:
    hands: {richese: [lasgun]}
steps:
  - until: {prompt: cache-auction}
branches:
  first, once around, remove:
    - richese cache-auction: first
    - until: {prompt: offer}
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - until: {prompt: unsold}
    - richese unsold: remove
    - expect:
        richese: {hand: [lasgun], spice: 5, discards.size: 0}
        emperor: {spice: 10}
  first, silent, keep:
    - richese cache-auction: first
    - until: {prompt: offer}
    - richese offer: {card: distrans, method: silent}
    - until: {prompt: unsold}
    - richese unsold: keep
    - expect:
        richese: {hand: [lasgun, distrans], spice: 5, discards.size: 0}
        emperor: {spice: 10}
  last, once around, keep:
    - richese cache-auction: last
    - until: {prompt: bid, faction: guild}
    - guild bid: 1
    - until: {prompt: bid, faction: guild}
    - guild bid: 1
    - until: {prompt: offer}
    - richese offer: {card: distrans, method: once-around, direction: counterclockwise}
    - until: {prompt: unsold}
    - richese unsold: keep
    - expect:
        richese: {hand: [lasgun, distrans], spice: 5, discards.size: 0}
        emperor: {spice: 12}  # 10 + 2 for the ordinary cards
  last, silent, keep:
    - richese cache-auction: last
    - until: {prompt: bid, faction: guild}
    - guild bid: 1
    - until: {prompt: bid, faction: guild}
    - guild bid: 1
    - until: {prompt: offer}
    - richese offer: {card: distrans, method: silent}
    - until: {prompt: unsold}
    - richese unsold: keep
    - expect:
        richese: {hand: [lasgun, distrans], spice: 5, discards.size: 0}
        emperor: {spice: 12}  # 10 + 2 for the ordinary cards
