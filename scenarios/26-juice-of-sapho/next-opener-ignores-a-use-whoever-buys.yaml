title: After a use on one auction the next card has its usual opener and order, whether the holder went first or last, or bought the card
cites:
  - juice-of-sapho.next-opener-unchanged: choam-richese p6
  - juice-of-sapho.scope
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
branches:
  first, and emperor buys:
    - emperor juice-of-sapho: {mode: first, scope: auction}
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - fremen pass
    - richese pass
    - atreides pass
    - richese pass
    - expect:
        public: {auction: {remaining: 1, bid: 0}, prompt.factions: [emperor]}
  first, and atreides buys:
    - emperor juice-of-sapho: {mode: first, scope: auction}
    - until: {prompt: bid, faction: atreides}
    - atreides bid: 1
    - emperor pass
    - fremen pass
    - richese pass
    - richese pass
    - expect:
        public: {auction: {remaining: 1, bid: 0}, prompt.factions: [emperor]}
  last, and emperor buys:
    - emperor juice-of-sapho: {mode: last, scope: auction}
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - fremen pass
    - richese pass
    - atreides pass
    - richese pass
    - expect:
        public: {auction: {remaining: 1, bid: 0}, prompt.factions: [emperor]}
  last, and fremen buys:
    - emperor juice-of-sapho: {mode: last, scope: auction}
    - until: {prompt: bid, faction: fremen}
    - fremen bid: 1
    - richese pass
    - atreides pass
    - emperor pass
    - richese pass
    - expect:
        public: {auction: {remaining: 1, bid: 0}, prompt.factions: [emperor]}
