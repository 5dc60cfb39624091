title: Under the ruling latest-wins the older use is undone in every kind of order, but for a turn that is under way
cites:
  - juice-of-sapho.reuse
from: ../openings/sapho-and-semuta-drug-are-in-rival-hands.yaml
rulings: {sapho-repeated-use: latest-wins, sapho-silent-ties: reorders-ties}
branches:
  a turn under way stays:
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - atreides semuta-drug: juice-of-sapho
    - emperor ship: {forces: 1, to: carthag}
    - atreides juice-of-sapho: {mode: first, scope: shipment}
    - expect:
        public: {queue: {done: [], current: emperor, waiting: [atreides, fremen, richese]}}
  the older last place is lost to a first:
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - atreides semuta-drug: juice-of-sapho
    - atreides juice-of-sapho: {mode: first, scope: shipment}
    - expect:
        public: {queue: {done: [], current: atreides, waiting: [fremen, richese, emperor]}}
  a paused turn resumes with nothing repeated:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: carthag}
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - atreides semuta-drug: juice-of-sapho
    - atreides juice-of-sapho: {mode: last, scope: shipment}
    - expect:
        public: {queue: {done: [fremen, richese], current: emperor, waiting: [atreides]}}
    - emperor ship: {forces: 1, to: carthag}
      refused: shipment.one
  an ordinary auction:
    - until: {turn: 3, prompt: cache-auction}
    - richese cache-auction: last
    - emperor juice-of-sapho: {mode: first, scope: auction}
    - atreides semuta-drug: juice-of-sapho
    - atreides juice-of-sapho: {mode: first, scope: auction}
    - atreides bid: 1
    - fremen pass
    - richese pass
    - expect:
        public: {prompt.factions: [emperor]}
  a silent tie:
    - until: {turn: 3, prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: silent}
    - emperor juice-of-sapho: {mode: first, scope: auction}
    - atreides semuta-drug: juice-of-sapho
    - atreides juice-of-sapho: {mode: first, scope: auction}
    - emperor bid: 1
    - fremen bid: 1
    - richese pass
    - atreides pass
    - expect:
        fremen: {hand: [truthtrance, distrans]}
  the choice of battles:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: arrakeen}
    - until: {phase: battle, faction: emperor}
    - emperor juice-of-sapho: {mode: last, scope: battle-order}
    - atreides semuta-drug: juice-of-sapho
    - atreides juice-of-sapho: {mode: last, scope: battle-order}
    - expect:
        public: {prompt: {name: fight, factions: [emperor]}}
  a use on one auction over a use on the phase:
    - until: {turn: 3, prompt: cache-auction}
    - richese cache-auction: last
    - emperor juice-of-sapho: {mode: first, scope: bidding}
    - atreides semuta-drug: juice-of-sapho
    - atreides juice-of-sapho: {mode: first, scope: auction}
    - atreides bid: 1
    - expect:
        public: {prompt.factions: [fremen]}
