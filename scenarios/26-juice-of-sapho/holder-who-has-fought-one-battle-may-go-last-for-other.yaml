title: A holder who has fought one battle may go last for the other, but not once it has none
cites:
  - juice-of-sapho.battle-order
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, richese: 14, atreides: 17}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
branches:
  one is left:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 4, to: carthag}
    - emperor move: {forces: 2, from: carthag, to: arrakeen}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: carthag, against: harkonnen}
    - emperor plan: {leader: caid}
    - harkonnen plan: {leader: umman-kudu}
    - emperor juice-of-sapho: {mode: last, scope: battle-order}
    - expect:
        public: {prompt: {name: fight, factions: [atreides]}, board.carthag.harkonnen: 0}
  none is left:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: carthag}
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: arrakeen}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: carthag, against: harkonnen}
    - emperor plan: {leader: caid}
    - harkonnen plan: {leader: umman-kudu}
    - emperor juice-of-sapho: {mode: first, scope: battle-order}
      refused: [juice-of-sapho.battle-order, juice-of-sapho.among-remaining]
