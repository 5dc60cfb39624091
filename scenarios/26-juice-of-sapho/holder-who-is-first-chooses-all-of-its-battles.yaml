title: A holder who is first chooses all of its battles, and wins no tie against those earlier in storm order
cites:
  - juice-of-sapho.battle-order
  - juice-of-sapho.battle-order.not-aggressor
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, richese: 11, emperor: 14, atreides: 17}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: carthag}
  - emperor move: {forces: 2, from: carthag, to: arrakeen}
  - until: {prompt: fight}
  - emperor juice-of-sapho: {mode: first, scope: battle-order}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: captain-aramsham}
  - atreides plan: {leader: thufir-hawat}
  - expect:
      public: {battle.winner: emperor, prompt: {name: fight, factions: [emperor]}}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: caid}
  - harkonnen plan: {leader: piter-de-vries}
  - expect:
      public: {battle.aggressor: harkonnen, battle.winner: harkonnen, phase: collection}
