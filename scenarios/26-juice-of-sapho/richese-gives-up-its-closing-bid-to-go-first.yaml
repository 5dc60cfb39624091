title: Richese may use the card to bid first in its own Once Around auction, and then has no closing bid
cites:
  - juice-of-sapho.once-around.first
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, atreides: 14}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - richese bid: 1
  - until: {turn: 2, prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: distrans, method: once-around, direction: clockwise}
  - richese juice-of-sapho: {mode: first, scope: auction}
  - richese bid: 1
  - emperor pass
  - atreides bid: 2
  - expect:
      atreides: {hand-size: 2}  # 5 - 1 + 2
      richese: {spice: 6}
