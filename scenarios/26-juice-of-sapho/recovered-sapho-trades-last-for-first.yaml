title: A holder who recovers the card may trade its own unstarted last place for first, but not a paused one
cites:
  - juice-of-sapho.reuse
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: first
  - richese offer: {card: nullentropy-box, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: fremen}
branches:
  unstarted:
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - emperor nullentropy-box
    - emperor take-card: juice-of-sapho
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - expect:
        public: {queue: {done: [], current: emperor, waiting: [fremen, richese, atreides]}}
        emperor: {hand: [truthtrance], spice: 6}  # 9 - 1 - 2
  paused:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: carthag}
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - emperor nullentropy-box
    - emperor take-card: juice-of-sapho
    - emperor juice-of-sapho: {mode: first, scope: shipment}
      refused: juice-of-sapho.reuse
    - expect:
        public: {queue: {done: [fremen, richese], current: atreides, waiting: [emperor]}}
