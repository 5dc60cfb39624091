title: A holder who has shipped or moved may go last with what is left of that turn
cites:
  - juice-of-sapho.own-turn-suspended
  - juice-of-sapho.no-extra-action
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
branches:
  after shipping:
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - expect:
        public: {queue: {done: [fremen, richese], current: atreides, waiting: [emperor]}, board.carthag.emperor: 2}
        emperor: {spice: 7}
    - atreides done
    - emperor ship: {forces: 1, to: carthag}
      refused: shipment.one
    - emperor move: {forces: 1, from: carthag, to: polar-sink}
    - emperor done
    - expect:
        public: {phase: battle, board.polar-sink.emperor: 1}
        emperor: {spice: 7}
  after moving too:
    - emperor move: {forces: 1, from: carthag, to: polar-sink}
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - atreides done
    - emperor move: {forces: 1, from: carthag, to: polar-sink}
      refused: movement.one-group
    - expect:
        public: {queue: {done: [fremen, richese, atreides], current: emperor, waiting: []}}
