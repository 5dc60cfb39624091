title: Under the ruling accept-and-defer a use waits for the end of pending business in Revival, an auction and a battle
cites:
  - juice-of-sapho.clean-boundary
from: ../openings/sapho-is-bought-in-the-advanced-game.yaml
rulings: {sapho-while-pending: accept-and-defer}
branches:
  revival:
    - until: {phase: revival, faction: fremen}
    - fremen truthtrance: {ask: atreides, whether: {holds: karama}}
    - until: {prompt: answer}
    - emperor juice-of-sapho: {mode: first, scope: revival}
    - atreides answer: yes
    - expect:
        public: {queue: {done: [], current: emperor, waiting: [fremen, richese, atreides]}}
  an auction under way:
    - fremen bid: 1
    - fremen truthtrance: {ask: atreides, whether: {holds: karama}}
    - until: {prompt: answer}
    - emperor juice-of-sapho: {mode: first, scope: auction}
    - atreides answer: yes
    - expect:
        public: {prompt.factions: [emperor], auction: {bid: 1, bidder: fremen}}
  the choice of battles:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: sietch-tabr}
    - until: {phase: battle, faction: fremen}
    - fremen truthtrance: {ask: atreides, whether: {holds: karama}}
    - until: {prompt: answer}
    - emperor juice-of-sapho: {mode: first, scope: battle-order}
    - atreides answer: yes
    - expect:
        public: {prompt: {name: fight, factions: [emperor]}}
  the traitor calls:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: sietch-tabr}
    - until: {phase: battle, faction: fremen}
    - fremen fight: {in: sietch-tabr, against: emperor}
    - fremen plan: {leader: otheym}
    - emperor plan: {leader: captain-aramsham}  # 5 against 5
    - until: {prompt: call-traitor}
    - emperor juice-of-sapho: {mode: aggressor, scope: battle}
    - until: collection
    - expect:
        public: {battle.winner: emperor}
  after the result:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: sietch-tabr}
    - until: {phase: battle, faction: fremen}
    - fremen fight: {in: sietch-tabr, against: emperor}
    - fremen plan: {leader: otheym, dial: 1}
    - emperor plan: {leader: captain-aramsham}
    - until: {prompt: battle-losses}
    - emperor juice-of-sapho: {mode: aggressor, scope: battle}
      refused: [juice-of-sapho.aggressor.window, juice-of-sapho.scope]
  a shipment that is then cancelled:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: habbanya-sietch}
    - until: {prompt: cancel-richese-no-field}
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - atreides karama: {cancel: richese-no-field}
    - expect:
        richese: {no-field: none}
        public: {queue: {done: [fremen], current: richese, waiting: [atreides, emperor]}}
