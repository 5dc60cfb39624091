title: Under the ruling interrupt a second use pauses the first user's turn in its turn, and both turns resume
cites:
  - juice-of-sapho.started-turn-protected
  - juice-of-sapho.reuse
from: ../openings/sapho-and-semuta-drug-are-in-rival-hands.yaml
rulings: {sapho-other-started-turn: interrupt, sapho-repeated-use: latest-wins}
steps:
  - fremen ship: {forces: 1, to: sietch-tabr}
  - emperor juice-of-sapho: {mode: first, scope: shipment}
  - atreides semuta-drug: juice-of-sapho
branches:
  the first user has started:
    - emperor ship: {forces: 1, to: carthag}
    - atreides juice-of-sapho: {mode: first, scope: shipment}
    - expect:
        public: {queue: {done: [], current: atreides, waiting: [emperor, fremen, richese]}}
    - atreides done
    - emperor ship: {forces: 1, to: carthag}
      refused: shipment.one
    - emperor done
    - fremen ship: {forces: 1, to: sietch-tabr}
      refused: shipment.one
  the first user has not:
    - atreides juice-of-sapho: {mode: last, scope: shipment}
    - expect:
        public: {queue: {done: [], current: fremen, waiting: [richese, emperor, atreides]}}
    - fremen ship: {forces: 1, to: sietch-tabr}
      refused: shipment.one
