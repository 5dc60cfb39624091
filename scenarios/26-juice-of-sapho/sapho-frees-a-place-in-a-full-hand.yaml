title: A holder left out by a full hand may play the card on the auction and bid
cites:
  - juice-of-sapho.frees-hand-slot
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
deal:
  treachery: [lasgun, shield, hajr]
steps:
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - atreides pass
  - fremen pass
  - richese pass
  - expect:
      public: {prompt.name: bid, prompt.factions: [atreides], factions.emperor.hand-size: 4}
branches:
  first in ordinary bidding:
    - emperor juice-of-sapho: {mode: first, scope: auction}
    - emperor bid: 1
    - atreides pass
    - fremen pass
    - richese pass
    - expect:
        emperor: {hand: [truthtrance, lasgun, shield, hajr], spice: 6}
  last in ordinary bidding:
    - emperor juice-of-sapho: {mode: last, scope: auction}
    - atreides pass
    - fremen pass
    - richese pass
    - expect:
        public: {prompt.name: bid, prompt.factions: [emperor]}
  last in once around:
    - until: {turn: 2, phase: bidding}
    - richese cache-auction: first
    - richese offer: {card: ornithopter, method: once-around, direction: clockwise}
    - emperor juice-of-sapho: {mode: last, scope: auction}
    - fremen bid: 1
    - atreides pass
    - richese pass
    - emperor bid: 2
    - expect:
        emperor: {hand: [truthtrance, lasgun, shield, ornithopter]}
  an auction that is over stays over:
    - atreides pass
    - fremen pass
    - richese pass
    - emperor juice-of-sapho: {mode: last, scope: auction}
      refused: [juice-of-sapho.scope, juice-of-sapho.frees-hand-slot]
