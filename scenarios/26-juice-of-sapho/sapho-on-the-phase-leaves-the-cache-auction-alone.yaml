title: A use on the Bidding phase moves neither the cache card nor the bidders for it
cites:
  - juice-of-sapho.lots-not-reordered
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: last
  - emperor juice-of-sapho: {mode: first, scope: bidding}
  - expect:
      public: {prompt.name: bid, prompt.factions: [emperor], auction.card: hidden, auction.remaining: 2}
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {prompt: bid, faction: richese}
  - richese bid: 2  # the row is sold, and no hand is full
  - emperor pass
  - atreides pass
  - fremen pass
  - expect:
      public: {prompt.name: offer, prompt.factions: [richese]}
  - richese offer: {card: distrans, method: once-around, direction: clockwise}
  - expect:
      public: {queue: {done: [], current: fremen, waiting: [atreides, emperor, richese]}}
