title: A holder with a full hand may play the card on a Once Around or Black Market auction, and then win it
cites:
  - juice-of-sapho.frees-hand-slot
start:
  game: advanced
  factions: {atreides: 8, emperor: 11, richese: 14}
  deal:
    hands: {richese: [lasgun]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - atreides pass
  - richese pass
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {turn: 2, phase: bidding}
branches:
  cache, first:
    - richese cache-auction: first
    - richese offer: {card: distrans, method: once-around, direction: counterclockwise}
    - until: {prompt: bid, faction: atreides}
    - emperor juice-of-sapho: {mode: first, scope: auction}
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: revival
    - expect:
        emperor: {hand-size: 4, spice: 6}
  cache, last:
    - richese cache-auction: first
    - richese offer: {card: distrans, method: once-around, direction: counterclockwise}
    - until: {prompt: bid, faction: atreides}
    - emperor juice-of-sapho: {mode: last, scope: auction}
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: revival
    - expect:
        emperor: {hand-size: 4, spice: 6}
  black market, once around, last:
    - richese black-market: {card: lasgun, method: once-around, direction: counterclockwise}
    - until: {prompt: bid, faction: atreides}
    - emperor juice-of-sapho: {mode: last, scope: auction}
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: revival
    - expect:
        emperor: {hand-size: 4, spice: 6}
  black market, ordinary, first:
    - richese black-market: {card: lasgun, method: normal}
    - until: {prompt: bid, faction: atreides}
    - emperor juice-of-sapho: {mode: first, scope: auction}
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: revival
    - expect:
        emperor: {hand-size: 4, spice: 6}
