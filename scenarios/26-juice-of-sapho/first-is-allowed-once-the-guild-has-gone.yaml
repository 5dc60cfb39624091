title: Under refuse-while-guild-waits the holder may go first once the Guild has had its turn
cites:
  - juice-of-sapho.movement: rulebook p9
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, guild: 14, richese: 17}
  rulings: {sapho-first-versus-guild: refuse-while-guild-waits}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - richese bid: 1
  - until: {prompt: guild-timing}
  - guild take-turn
  - guild done
  - richese juice-of-sapho: {mode: first, scope: shipment}
  - expect:
      public: {queue: {done: [guild], current: richese, waiting: [emperor, atreides]}}
