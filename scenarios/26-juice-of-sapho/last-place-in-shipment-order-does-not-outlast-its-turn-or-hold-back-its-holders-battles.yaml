title: A last place in the shipment order does not outlast its turn, or hold back its holder's battles
cites:
  - juice-of-sapho.scope
  - juice-of-sapho.storm-order-unchanged
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, atreides: 14}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor juice-of-sapho: {mode: last, scope: shipment}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {prompt: fight}
  - expect:
      public: {prompt.factions: [emperor], order: [emperor, richese, atreides]}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: captain-aramsham}
  - atreides plan: {leader: thufir-hawat}
  - expect:
      public: {battle.winner: emperor}
  - until: {turn: 2, prompt: shipment}
  - expect:
      public: {queue: {done: [], current: emperor, waiting: [richese, atreides]}}
