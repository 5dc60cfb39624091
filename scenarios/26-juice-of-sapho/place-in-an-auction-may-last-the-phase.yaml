title: Under the ruling whole-phase a use on an ordinary auction holds for every ordinary card that is left, and not for the cache card
cites:
  - juice-of-sapho.ordinary-auction
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
rulings: {sapho-cyclic-auction: whole-phase}
branches:
  first:
    - emperor juice-of-sapho: {mode: first, scope: auction}
    - emperor pass
    - fremen bid: 1
    - richese pass
    - atreides pass
    - expect:
        public: {prompt.factions: [emperor], auction.remaining: 2}
    - emperor pass
    - expect:
        public: {prompt.factions: [emperor], auction.remaining: 1}
  last:
    - emperor juice-of-sapho: {mode: last, scope: auction}
    - fremen bid: 1
    - richese pass
    - atreides pass
    - emperor pass
    - richese pass
    - expect:
        public: {prompt.factions: [atreides], auction.remaining: 1}
  the cache card keeps its place and its order:
    - until: {turn: 2, phase: bidding}
    - richese cache-auction: last
    - emperor juice-of-sapho: {mode: first, scope: auction}
    - until: {prompt: bid, faction: atreides}
    - atreides bid: 1
    - until: {prompt: bid, faction: atreides}
    - atreides bid: 1
    - until: {prompt: bid, faction: atreides}
    - atreides bid: 1
    - until: {prompt: bid, faction: richese}
    - richese bid: 2  # the row is sold, and no hand is full
    - until: {prompt: offer}
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - expect:
        public: {queue: {done: [], current: fremen, waiting: [atreides, emperor, richese]}}
