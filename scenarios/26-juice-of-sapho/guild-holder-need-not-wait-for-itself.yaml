title: Under refuse-while-guild-waits a Guild that holds Juice of Sapho may still go first
cites:
  - juice-of-sapho.movement: rulebook p9
start:
  game: advanced
  factions: {emperor: 8, richese: 11, guild: 14}
  rulings: {sapho-first-versus-guild: refuse-while-guild-waits}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - guild bid: 1
  - until: {phase: shipment, faction: emperor}
  - guild juice-of-sapho: {mode: first, scope: shipment}
  - expect:
      public: {queue.current: guild}
