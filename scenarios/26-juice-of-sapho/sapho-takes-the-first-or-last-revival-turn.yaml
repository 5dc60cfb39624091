title: In the Advanced game the holder takes the first or last Revival turn, at the usual prices and limits
cites:
  - juice-of-sapho.revival: revised-2.3 p7
from: ../openings/sapho-holder-has-forces-to-revive.yaml
branches:
  first:
    - emperor juice-of-sapho: {mode: first, scope: revival}
    - emperor revive: {forces: 3}
    - expect:
        public: {queue: {done: [], current: emperor, waiting: [fremen, richese, atreides]}}
        emperor: {spice: 1, tanks: 1}  # one free, two at 2
    - emperor revive: {forces: 1}
      refused: revival.force-limit
    - emperor done
    - fremen done
    - richese done
    - atreides done
    - expect:
        public: {phase: shipment}
  last:
    - emperor juice-of-sapho: {mode: last, scope: revival}
    - fremen done
    - richese done
    - emperor revive: {forces: 1}
      refused: revival.ordered
    - atreides done
    - emperor revive: {forces: 1}
    - expect:
        public: {queue: {done: [fremen, richese, atreides], current: emperor, waiting: []}}
        emperor: {spice: 5, tanks: 3}
