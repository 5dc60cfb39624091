title: In every order, a holder who is next cannot go first and one who is last cannot go last
cites:
  - juice-of-sapho.no-op-refused
start:
  game: advanced
  factions: {emperor: 8, richese: 11, atreides: 14}
branches:
  next in charity:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: juice-of-sapho, method: silent}
    - emperor bid: 1
    - until: {turn: 2, phase: charity, faction: emperor}
    - emperor juice-of-sapho: {mode: first, scope: charity}
      refused: juice-of-sapho.no-op-refused
  next in revival:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: juice-of-sapho, method: silent}
    - emperor bid: 1
    - until: {turn: 2, phase: revival, faction: emperor}
    - emperor juice-of-sapho: {mode: first, scope: revival}
      refused: juice-of-sapho.no-op-refused
  last in charity:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: juice-of-sapho, method: silent}
    - atreides bid: 1
    - until: {turn: 2, phase: charity, faction: emperor}
    - atreides juice-of-sapho: {mode: last, scope: charity}
      refused: juice-of-sapho.no-op-refused
  last in revival:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: juice-of-sapho, method: silent}
    - atreides bid: 1
    - until: {turn: 2, phase: revival, faction: emperor}
    - atreides juice-of-sapho: {mode: last, scope: revival}
      refused: juice-of-sapho.no-op-refused
  first in once around:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: juice-of-sapho, method: silent}
    - emperor bid: 1
    - until: {turn: 2, prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - emperor juice-of-sapho: {mode: first, scope: auction}
      refused: juice-of-sapho.no-op-refused
  last in once around:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: juice-of-sapho, method: silent}
    - richese bid: 1
    - until: {turn: 2, prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - richese juice-of-sapho: {mode: last, scope: auction}
      refused: juice-of-sapho.no-op-refused
  first in the choice of battles:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: juice-of-sapho, method: silent}
    - emperor bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - until: {prompt: fight}
    - emperor juice-of-sapho: {mode: first, scope: battle-order}
      refused: juice-of-sapho.no-op-refused
  last in the choice of battles:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: juice-of-sapho, method: silent}
    - atreides bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - until: {prompt: fight}
    - atreides juice-of-sapho: {mode: last, scope: battle-order}
      refused: juice-of-sapho.no-op-refused
