title: Under the ruling allowed a use that changes nothing discards the card
cites:
  - juice-of-sapho.no-op-refused
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
rulings: {sapho-no-op: allowed}
branches:
  next to ship:
    - until: {phase: shipment, faction: emperor}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - expect:
        emperor: {hand: [truthtrance]}
        public: {queue: {done: [fremen, richese], current: emperor, waiting: [atreides]}}
  next to bid:
    - fremen bid: 1
    - richese pass
    - emperor juice-of-sapho: {mode: first, scope: auction}
    - expect:
        emperor: {hand: [truthtrance]}
        public: {prompt.factions: [emperor], auction: {bid: 1, bidder: fremen}}
  last of two truthtrances:
    - until: {phase: shipment, faction: fremen}
    - fremen truthtrance: {ask: atreides, whether: {holds: karama}}
    - emperor truthtrance: {ask: richese, whether: {holds: lasgun}}
    - emperor juice-of-sapho: {mode: last, scope: truthtrance}
    - until: {prompt: answer}
    - expect:
        public: {prompt: {name: answer, factions: [atreides]}, discards.treachery: juice-of-sapho}
  already the aggressor:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: arrakeen}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor juice-of-sapho: {mode: aggressor, scope: battle}
    - expect:
        emperor: {hand: [truthtrance], battle.aggressor: emperor}
  a turn that is over is refused as ever:
    - until: {phase: shipment, faction: atreides}
    - emperor juice-of-sapho: {mode: last, scope: shipment}
      refused: juice-of-sapho.among-remaining
