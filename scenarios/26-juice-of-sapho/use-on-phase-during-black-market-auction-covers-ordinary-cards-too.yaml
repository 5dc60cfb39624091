title: A use on the phase during a Black Market auction covers the ordinary cards too, and moves no auction
cites:
  - juice-of-sapho.bidding-phase
from: ../openings/sapho-is-bought-in-the-advanced-game.yaml
steps:
  - until: {turn: 2, phase: storm}
  - until: {prompt: black-market}
  - richese black-market: {card: snooper, method: normal}
  - emperor juice-of-sapho: {mode: first, scope: bidding}
  - emperor bid: 1
  - fremen pass
  - richese pass
  - atreides pass
  - richese cache-auction: first
  - expect:
      public: {prompt.name: offer}
  - richese offer: {card: distrans, method: once-around, direction: clockwise}
  - expect:
      public: {queue: {done: [], current: fremen, waiting: [atreides, emperor, richese]}}
  - fremen bid: 1
  - atreides pass
  - emperor pass
  - richese pass
  - expect:
      public: {prompt.factions: [emperor]}
