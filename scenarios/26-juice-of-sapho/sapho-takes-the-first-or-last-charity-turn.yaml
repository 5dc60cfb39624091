title: In the Advanced game the holder takes the first or last Charity turn, and Revival is back in storm order
cites:
  - juice-of-sapho.charity: revised-2.3 p6
from: ../openings/sapho-is-bought-in-the-advanced-game.yaml
steps:
  - until: {turn: 2, phase: charity, faction: fremen}
  - emperor bribe: {to: atreides, spice: 9}
branches:
  first:
    - emperor juice-of-sapho: {mode: first, scope: charity}
    - emperor claim-charity
    - expect:
        public: {queue: {done: [], current: emperor, waiting: [fremen, richese, atreides]}}
        emperor: {spice: 2, hand: [truthtrance]}
    - emperor done
    - fremen done
    - richese done
    - atreides done
    - expect:
        public: {phase: bidding}
    - until: {prompt: revival}
    - expect:
        public: {queue: {done: [], current: fremen, waiting: [richese, emperor, atreides]}}
  last:
    - emperor juice-of-sapho: {mode: last, scope: charity}
    - fremen done
    - richese done
    - emperor claim-charity:
      refused: charity.ordered
    - atreides done
    - emperor claim-charity
    - expect:
        public: {queue: {done: [fremen, richese, atreides], current: emperor, waiting: []}}
        emperor: {spice: 2}
