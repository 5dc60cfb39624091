title: The order is fixed before Semuta Drug can answer, and runs once whether or not the card is taken
cites:
  - juice-of-sapho.semuta-after
  - semuta-drug.effect-stands
from: ../openings/sapho-and-semuta-drug-are-in-rival-hands.yaml
steps:
  - emperor juice-of-sapho: {mode: first, scope: shipment}
  - expect:
      public: {prompt.name: semuta-drug, queue: {done: [], current: emperor, waiting: [fremen, richese, atreides]}}
branches:
  taken:
    - atreides semuta-drug: juice-of-sapho
    - expect:
        atreides: {hand: [karama, juice-of-sapho]}
        public: {queue: {done: [], current: emperor, waiting: [fremen, richese, atreides]}, prompt.name: shipment, prompt.factions: [emperor]}
    - emperor done
    - fremen done
    - richese done
    - atreides done
    - expect:
        public: {phase: battle}
  left:
    - emperor done
    - fremen done
    - richese done
    - atreides done
    - expect:
        public: {phase: battle, discards.treachery: juice-of-sapho}
