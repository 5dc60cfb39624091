title: A place taken in Shipment and Movement changes neither the choice of battles, the aggressor, nor any order of the next turn
cites:
  - juice-of-sapho.scope
  - juice-of-sapho.storm-order-unchanged
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11, richese: 14, atreides: 17}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: fremen}
branches:
  first:
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - emperor ship: {forces: 1, to: sietch-tabr}
    - until: {prompt: fight}
    - expect:
        public: {prompt.factions: [fremen]}
    - fremen fight: {in: sietch-tabr, against: emperor}
    - fremen plan: {leader: otheym}
    - emperor plan: {leader: captain-aramsham}
    - expect:
        public: {battle.winner: fremen}  # 5 against 5
    - until: {turn: 2, phase: shipment, faction: fremen}
    - expect:
        public: {queue: {done: [], current: fremen, waiting: [emperor, richese, atreides]}}
  last:
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - until: {prompt: fight}
    - expect:
        public: {prompt.factions: [emperor]}
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: captain-aramsham}
    - atreides plan: {leader: thufir-hawat}
    - expect:
        public: {battle.winner: emperor}  # 5 against 5
    - until: {turn: 2, phase: shipment, faction: fremen}
    - expect:
        public: {queue: {done: [], current: fremen, waiting: [emperor, richese, atreides]}}
