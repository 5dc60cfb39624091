title: The holder takes the first or last shipment turn, the others keep their order, and storm order is untouched
cites:
  - juice-of-sapho.one-mode
  - juice-of-sapho.movement: rulebook p9
  - juice-of-sapho.among-remaining
  - juice-of-sapho.storm-order-unchanged
  - juice-of-sapho.no-extra-action
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - until: {phase: shipment, faction: fremen}
branches:
  first:
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - until: {prompt: shipment}
    - expect:
        public: {queue: {done: [], current: emperor, waiting: [fremen, richese, atreides]}, order: [fremen, richese, emperor, atreides], storm: 1, discards: {treachery: juice-of-sapho, size: 1}}
        emperor: {hand: [truthtrance]}
    - fremen done:
      refused: shipment.turn-order
    - emperor ship: {forces: 2, to: carthag}
    - emperor move: {forces: 1, from: carthag, to: polar-sink}
    - emperor done
    - fremen done
    - richese done
    - expect:
        public: {queue: {done: [emperor, fremen, richese], current: atreides, waiting: []}, board.carthag.emperor: 1, board.polar-sink.emperor: 1}
        emperor: {spice: 7}  # 9 - 2
    - atreides done
    - expect:
        public: {phase: battle}
  last:
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - until: {prompt: shipment}
    - expect:
        public: {queue: {done: [], current: fremen, waiting: [richese, atreides, emperor]}, order: [fremen, richese, emperor, atreides]}
    - fremen done
    - richese done
    - emperor ship: {forces: 2, to: carthag}
      refused: shipment.turn-order
    - atreides done
    - emperor ship: {forces: 2, to: carthag}
    - emperor move: {forces: 1, from: carthag, to: polar-sink}
    - expect:
        public: {queue: {done: [fremen, richese, atreides], current: emperor, waiting: []}, board.polar-sink.emperor: 1}
        emperor: {spice: 7}
    - emperor done
    - expect:
        public: {phase: battle}
