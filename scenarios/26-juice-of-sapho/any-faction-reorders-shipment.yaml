title: Any faction, with forces on the board or none, may go first or last in Shipment and Movement, and the rest keep their order
cites:
  - juice-of-sapho.movement: rulebook p9
  - juice-of-sapho.among-remaining
start:
  game: [basic, advanced]
  factions: {emperor: 2, fremen: 5, bene-gesserit: 8, richese: 11, harkonnen: 14, atreides: 17}
branches:
  fremen first:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: juice-of-sapho, method: silent}
    - fremen bid: 1
    - until: {phase: shipment, faction: emperor}
    - fremen juice-of-sapho: {mode: first, scope: shipment}
    - expect:
        public: {queue: {done: [], current: fremen, waiting: [emperor, bene-gesserit, richese, harkonnen, atreides]}}
  fremen last:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: juice-of-sapho, method: silent}
    - fremen bid: 1
    - until: {phase: shipment, faction: emperor}
    - fremen juice-of-sapho: {mode: last, scope: shipment}
    - expect:
        public: {queue: {done: [], current: emperor, waiting: [bene-gesserit, richese, harkonnen, atreides, fremen]}}
  bene-gesserit first:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: juice-of-sapho, method: silent}
    - bene-gesserit bid: 1
    - until: {phase: shipment, faction: emperor}
    - bene-gesserit juice-of-sapho: {mode: first, scope: shipment}
    - expect:
        public: {queue: {done: [], current: bene-gesserit, waiting: [emperor, fremen, richese, harkonnen, atreides]}}
  richese last:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: juice-of-sapho, method: silent}
    - richese bid: 1
    - until: {phase: shipment, faction: emperor}
    - richese juice-of-sapho: {mode: last, scope: shipment}
    - expect:
        public: {queue: {done: [], current: emperor, waiting: [fremen, bene-gesserit, harkonnen, atreides, richese]}}
  harkonnen first:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: juice-of-sapho, method: silent}
    - harkonnen bid: 1
    - until: {phase: shipment, faction: emperor}
    - harkonnen juice-of-sapho: {mode: first, scope: shipment}
    - expect:
        public: {queue: {done: [], current: harkonnen, waiting: [emperor, fremen, bene-gesserit, richese, atreides]}}
  atreides first:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: juice-of-sapho, method: silent}
    - atreides bid: 1
    - until: {phase: shipment, faction: emperor}
    - atreides juice-of-sapho: {mode: first, scope: shipment}
    - expect:
        public: {queue: {done: [], current: atreides, waiting: [emperor, fremen, bene-gesserit, richese, harkonnen]}}
