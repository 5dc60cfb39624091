title: A rival who recovers the card may go first, but cannot take a last place already secured
cites:
  - juice-of-sapho.reuse
from: ../openings/sapho-and-semuta-drug-are-in-rival-hands.yaml
branches:
  first after the other's first:
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - atreides semuta-drug: juice-of-sapho
    - atreides juice-of-sapho: {mode: first, scope: shipment}
    - expect:
        public: {queue: {done: [], current: atreides, waiting: [emperor, fremen, richese]}}
        atreides: {hand: [karama]}
  not last after the other's last:
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - atreides semuta-drug: juice-of-sapho
    - atreides juice-of-sapho: {mode: last, scope: shipment}
      refused: juice-of-sapho.reuse
    - atreides juice-of-sapho: {mode: first, scope: shipment}
    - expect:
        public: {queue: {done: [], current: atreides, waiting: [fremen, richese, emperor]}}
