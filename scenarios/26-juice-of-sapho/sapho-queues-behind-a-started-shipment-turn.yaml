title: A turn started by a shipment or a move is finished before the holder goes first
cites:
  - juice-of-sapho.started-turn-protected
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - until: {phase: shipment, faction: fremen}
branches:
  after a shipment:
    - fremen ship: {forces: 2, to: sietch-tabr}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - expect:
        public: {queue: {done: [], current: fremen, waiting: [emperor, richese, atreides]}}
    - fremen move: {forces: 1, from: sietch-tabr, to: plastic-basin@14}
    - fremen done
    - expect:
        public: {queue: {done: [fremen], current: emperor, waiting: [richese, atreides]}, board.plastic-basin.fremen: 1}
  after a move:
    - fremen move: {forces: 1, from: sietch-tabr, to: plastic-basin@14}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - expect:
        public: {queue: {done: [], current: fremen, waiting: [emperor, richese, atreides]}}
  going last:
    - fremen ship: {forces: 2, to: sietch-tabr}
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - expect:
        public: {queue: {done: [], current: fremen, waiting: [richese, atreides, emperor]}}
