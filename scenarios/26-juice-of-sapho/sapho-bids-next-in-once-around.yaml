title: The holder becomes the next bidder of Once Around, and earlier bids and passes stand
cites:
  - juice-of-sapho.once-around.first
  - juice-of-sapho.among-remaining
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: once-around, direction: clockwise}
branches:
  after a bid:
    - fremen bid: 2
    - emperor juice-of-sapho: {mode: first, scope: auction}
    - expect:
        public: {queue: {done: [fremen], current: emperor, waiting: [atreides, richese]}, auction: {bid: 2, bidder: fremen}}
    - emperor bid: 2
      refused: richese.once-around.one-bid
    - emperor pass
    - atreides pass
    - richese pass
    - expect:
        fremen: {hand: [truthtrance, ornithopter], spice: 1}
  richese still chooses when nobody bids:
    - emperor juice-of-sapho: {mode: first, scope: auction}
    - emperor pass
    - fremen pass
    - atreides pass
    - until: {prompt: unsold}
    - richese unsold: keep
    - expect:
        richese: {hand: [snooper, ornithopter], spice: 6}
  not after its own bid:
    - fremen pass
    - atreides pass
    - emperor bid: 1
    - emperor juice-of-sapho: {mode: last, scope: auction}
      refused: [juice-of-sapho.among-remaining, juice-of-sapho.once-around.last]
