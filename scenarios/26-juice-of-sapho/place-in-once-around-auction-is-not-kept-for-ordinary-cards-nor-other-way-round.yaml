title: A place in a Once Around auction is not kept for the ordinary cards, nor the other way round
cites:
  - juice-of-sapho.scope
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
branches:
  once around first:
    - until: {turn: 2, phase: storm}
    - until: {prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - emperor juice-of-sapho: {mode: first, scope: auction}
    - emperor pass
    - fremen bid: 1
    - atreides pass
    - richese pass
    - expect:
        public: {prompt.factions: [fremen]}
    - fremen pass
    - richese pass
    - expect:
        public: {prompt.factions: [emperor]}
  an ordinary card first:
    - emperor juice-of-sapho: {mode: last, scope: auction}
    - until: {prompt: revival}
    - until: {turn: 2, prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: once-around, direction: counterclockwise}
    - expect:
        public: {queue: {done: [], current: emperor, waiting: [atreides, fremen, richese]}}
