title: Under the ruling latest-wins a second use on an order replaces the first, whose player goes back to its usual place
cites:
  - juice-of-sapho.reuse
from: ../openings/sapho-and-semuta-drug-are-in-rival-hands.yaml
rulings: {sapho-repeated-use: latest-wins}
deal:
  storm: [2, 2, 2, 2]
branches:
  first after the other's first:
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - atreides semuta-drug: juice-of-sapho
    - atreides juice-of-sapho: {mode: first, scope: shipment}
    - expect:
        public: {queue: {done: [], current: atreides, waiting: [fremen, richese, emperor]}}
  last after the other's last:
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - atreides semuta-drug: juice-of-sapho
    - atreides juice-of-sapho: {mode: last, scope: shipment}
    - expect:
        public: {queue: {done: [], current: fremen, waiting: [richese, emperor, atreides]}}
  last after the other's first:
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - atreides semuta-drug: juice-of-sapho
    - atreides juice-of-sapho: {mode: last, scope: shipment}
    - expect:
        public: {queue: {done: [], current: fremen, waiting: [richese, emperor, atreides]}}
  a turn that was taken stands:
    - until: {turn: 5, phase: shipment, faction: richese}  # the storm is in sector 9, so the Fremen are last
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - atreides semuta-drug: juice-of-sapho
    - emperor done
    - atreides juice-of-sapho: {mode: last, scope: shipment}
    - expect:
        public: {queue: {done: [emperor], current: richese, waiting: [fremen, atreides]}}
  the bidding phase:
    - until: {turn: 3, prompt: cache-auction}
    - richese cache-auction: last
    - emperor juice-of-sapho: {mode: first, scope: bidding}
    - atreides semuta-drug: juice-of-sapho
    - atreides juice-of-sapho: {mode: first, scope: bidding}
    - atreides bid: 1
    - expect:
        public: {prompt.factions: [fremen]}
    - fremen pass
    - richese pass
    - emperor pass
    - atreides pass
    - expect:
        public: {prompt.factions: [richese]}
  once around:
    - until: {turn: 3, prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - emperor juice-of-sapho: {mode: last, scope: auction}
    - atreides semuta-drug: juice-of-sapho
    - atreides juice-of-sapho: {mode: last, scope: auction}
    - expect:
        public: {queue: {done: [], current: fremen, waiting: [emperor, richese, atreides]}}
