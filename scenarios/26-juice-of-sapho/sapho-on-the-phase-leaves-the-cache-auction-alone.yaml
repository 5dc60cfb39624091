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
  - emperor pass
  - fremen pass
  - richese pass
  - atreides pass
  - expect:
      public: {prompt.name: offer, prompt.factions: [richese]}
  - richese offer: {card: distrans, method: once-around, direction: clockwise}
  - expect:
      public: {queue: {done: [], current: fremen, waiting: [atreides, emperor, richese]}}
