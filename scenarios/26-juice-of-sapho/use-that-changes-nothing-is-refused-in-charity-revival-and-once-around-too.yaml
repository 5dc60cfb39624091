title: A use that changes nothing is refused in Charity, Revival and Once Around too
cites:
  - juice-of-sapho.no-op-refused
start:
  game: advanced
  factions: {fremen: 8, richese: 11, emperor: 14}
  deal:
    hands: {emperor: [kulon]}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
branches:
  last in revival:
    - until: {phase: revival, faction: fremen}
    - emperor juice-of-sapho: {mode: last, scope: revival}
      refused: juice-of-sapho.no-op-refused
    - until: {phase: revival, faction: emperor}
    - emperor juice-of-sapho: {mode: first, scope: revival}
      refused: juice-of-sapho.no-op-refused
    - expect:
        emperor: {hand: [kulon, juice-of-sapho]}
  last in charity:
    - until: {turn: 2, phase: charity, faction: fremen}
    - emperor juice-of-sapho: {mode: last, scope: charity}
      refused: juice-of-sapho.no-op-refused
    - until: {phase: charity, faction: emperor}
    - emperor juice-of-sapho: {mode: first, scope: charity}
      refused: juice-of-sapho.no-op-refused
  next in once around:
    - until: {turn: 2, phase: storm}
    - until: {prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: once-around, direction: counterclockwise}
    - emperor juice-of-sapho: {mode: first, scope: auction}
      refused: juice-of-sapho.no-op-refused
