title: Under the ruling accept-and-defer the card is spent at once, and the order changes when the pending business is over
cites:
  - juice-of-sapho.clean-boundary
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
rulings: {sapho-while-pending: accept-and-defer}
branches:
  a shipment that may yet be cancelled:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: habbanya-sietch}
    - until: {prompt: cancel-richese-no-field}
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - until: {prompt: shipment}
    - expect:
        emperor: {hand: [truthtrance]}
        public: {queue: {done: [fremen], current: richese, waiting: [atreides, emperor]}}
        richese: {spice: 5, no-field.value: 3}  # 6 - 1, paid once
  an unanswered truthtrance:
    - until: {phase: shipment, faction: fremen}
    - fremen truthtrance: {ask: atreides, whether: {holds: karama}}
    - until: {prompt: answer}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - until: {prompt: answer}
    - expect:
        emperor: {hand: [truthtrance]}
        public: {prompt.name: answer, queue: {done: [], current: fremen, waiting: [richese, emperor, atreides]}}
    - atreides answer: yes
    - expect:
        public: {queue: {done: [], current: emperor, waiting: [fremen, richese, atreides]}}
  a turn that is over is refused as ever:
    - until: {phase: shipment, faction: atreides}
    - fremen truthtrance: {ask: atreides, whether: {holds: karama}}
    - until: {prompt: answer}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
      refused: juice-of-sapho.among-remaining
  a card that is being shown to the atreides:
    - fremen bid: 1
    - richese pass
    - emperor pass
    - atreides pass
    - until: {prompt: cancel-see-auction-card}
    - emperor juice-of-sapho: {mode: first, scope: auction}
    - until: {prompt: bid}
    - expect:
        public: {prompt.factions: [emperor], auction.remaining: 1}
  a card that is being paid for:
    - fremen bid: 1
    - richese pass
    - emperor pass
    - atreides pass
    - until: {prompt: cancel-card-payment}
    - emperor juice-of-sapho: {mode: first, scope: auction}
      refused: juice-of-sapho.clean-boundary
    - emperor juice-of-sapho: {mode: first, scope: bidding}
    - until: {prompt: bid}
    - expect:
        public: {prompt.factions: [emperor], auction.remaining: 1}
  a search of the discards:
    - until: {turn: 2, phase: bidding}
    - richese cache-auction: first
    - richese offer: {card: nullentropy-box, method: silent}
    - atreides bid: 1
    - until: {phase: shipment, faction: fremen}
    - fremen truthtrance: {ask: atreides, whether: {holds: karama}}
    - atreides answer: yes
    - atreides nullentropy-box
    - emperor juice-of-sapho: {mode: first, scope: shipment}
      refused: juice-of-sapho.clean-boundary
  the aggressor:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: sietch-tabr}
    - until: {phase: battle, faction: fremen}
    - fremen fight: {in: sietch-tabr, against: emperor}
    - fremen truthtrance: {ask: atreides, whether: {holds: karama}}
    - until: {prompt: answer}
    - emperor juice-of-sapho: {mode: aggressor, scope: battle}
    - atreides answer: yes
    - expect:
        public: {battle.aggressor: emperor}
