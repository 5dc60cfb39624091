title: The holder takes the last bid of Once Around, after Richese, and must still raise
cites:
  - juice-of-sapho.once-around.last: choam-richese p11
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: once-around, direction: counterclockwise}
  - emperor juice-of-sapho: {mode: last, scope: auction}
  - expect:
      public: {queue: {done: [], current: atreides, waiting: [fremen, richese, emperor]}}
  - atreides bid: 1
  - fremen pass
  - richese bid: 2
  - emperor bid: 2
    refused: [richese.once-around.one-bid, juice-of-sapho.once-around.last]
branches:
  the holder raises, and richese has no answer:
    - emperor bid: 3
    - expect:
        emperor: {hand: [truthtrance, ornithopter], spice: 6}
        richese: {spice: 9}
        public: {prompt.name: bid, prompt.factions: [fremen], queue: none}
  the holder passes:
    - emperor pass
    - expect:
        richese: {hand: [snooper, ornithopter], spice: 4}
        emperor: {spice: 11}
