title: A holder who goes first chooses all its battles before anyone else, and one who goes last stays last after other battles
cites:
  - juice-of-sapho.battle-order
start:
  game: [basic, advanced]
  factions: {richese: 5, emperor: 8, atreides: 11, harkonnen: 14, fremen: 17}
branches:
  first:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: juice-of-sapho, method: silent}
    - emperor bid: 1
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: sietch-tabr}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: arrakeen}
    - emperor move: {forces: 1, from: arrakeen, to: carthag}
    - until: {prompt: fight}
    - emperor juice-of-sapho: {mode: first, scope: battle-order}
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: bashar}
    - atreides plan: {leader: thufir-hawat}
    - expect:
        public: {prompt: {name: fight, factions: [emperor]}}
  last:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: juice-of-sapho, method: silent}
    - emperor bid: 1
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: sietch-tabr}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: arrakeen}
    - until: {prompt: fight}
    - emperor juice-of-sapho: {mode: last, scope: battle-order}
    - richese fight: {in: sietch-tabr, against: fremen}
    - richese plan: {leader: talis-balt}
    - fremen plan: {leader: stilgar}
    - expect:
        public: {prompt: {name: fight, factions: [atreides]}}
