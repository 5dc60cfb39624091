title: A holder who is last stays last for all of its battles, and still wins their ties
cites:
  - juice-of-sapho.battle-order
  - juice-of-sapho.battle-order.not-aggressor
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, richese: 14, atreides: 17}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: carthag}
  - emperor move: {forces: 2, from: carthag, to: arrakeen}
  - until: {prompt: fight}
  - emperor juice-of-sapho: {mode: last, scope: battle-order}
  - harkonnen fight: {in: carthag, against: emperor}
  - harkonnen plan: {leader: piter-de-vries}
  - emperor plan: {leader: caid}
  - expect:
      public: {battle.winner: emperor, prompt: {name: fight, factions: [atreides]}}
  - atreides fight: {in: arrakeen, against: emperor}
  - atreides plan: {leader: thufir-hawat}
  - emperor plan: {leader: captain-aramsham}
  - expect:
      public: {battle.winner: emperor}
