title: Under the ruling sapho-wins the holder acts before the Guild is asked
cites:
  - juice-of-sapho.first.guild-may-precede: rulebook p19
start:
  game: advanced
  factions: {atreides: 8, guild: 11, emperor: 14, richese: 17}
  rulings: {sapho-first-versus-guild: sapho-wins}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: atreides}
  - emperor juice-of-sapho: {mode: first, scope: shipment}
  - guild take-turn:
    refused: juice-of-sapho.first.guild-may-precede
  - emperor done
  - guild take-turn
  - guild done
  - expect:
      public: {queue: {done: [emperor, guild], current: atreides, waiting: [richese]}}
