title: Terms that the Tleilaxu set in an earlier faction's turn start neither that turn nor their own
notes: Juice of Sapho goes ahead only of a turn that has not started.
cites:
  - tleilaxu.revival.out-of-turn
start:
  game: advanced
  factions: {atreides: 8, richese: 11, emperor: 14, tleilaxu: 17}
  deal:
    hands: {emperor: [crysknife]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: arrakeen, against: emperor}
  - atreides plan: {leader: thufir-hawat}
  - emperor plan: {leader: bashar, weapon: crysknife}
  - until: {turn: 2, phase: revival, faction: atreides}
  - tleilaxu raise-limit: atreides
  - tleilaxu offer-revival: {leader: thufir-hawat, spice: 1}
  - expect:
      public: {queue: {done: [], current: atreides, waiting: [richese, emperor, tleilaxu]}}
branches:
  the terms are taken:
    - atreides revive: {forces: 5, leader: thufir-hawat}
    - expect: {atreides: {spice: 3, tanks: 5, dead-leaders: []}}  # 10 - 6 - 1
  Juice of Sapho still goes first:
    - emperor juice-of-sapho: {mode: first, scope: revival}
    - expect:
        public: {queue: {done: [], current: emperor, waiting: [atreides, richese, tleilaxu]}}
