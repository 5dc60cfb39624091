title: Among six factions only the holder moves, and the rest keep their order
cites:
  - juice-of-sapho.among-remaining
  - juice-of-sapho.movement: rulebook p9
start:
  game: [basic, advanced]
  factions: {atreides: 2, harkonnen: 5, fremen: 8, richese: 11, emperor: 14, choam: 17}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - richese bid: 1
  - until: {phase: shipment, faction: atreides}
branches:
  first:
    - richese juice-of-sapho: {mode: first, scope: shipment}
    - expect:
        public: {queue: {done: [], current: richese, waiting: [atreides, harkonnen, fremen, emperor, choam]}}
  last:
    - atreides done
    - richese juice-of-sapho: {mode: last, scope: shipment}
    - expect:
        public: {queue: {done: [atreides], current: harkonnen, waiting: [fremen, emperor, choam, richese]}}
