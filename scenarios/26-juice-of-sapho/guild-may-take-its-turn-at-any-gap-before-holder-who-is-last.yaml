title: The Guild may take its turn at any gap before a holder who is last
cites:
  - juice-of-sapho.last.after-guild: rulebook p19
start:
  game: advanced
  factions: {guild: 8, emperor: 11, richese: 14, atreides: 17}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: guild}
  - guild wait
  - until: {phase: shipment, faction: emperor}
  - emperor juice-of-sapho: {mode: last, scope: shipment}
branches:
  at once:
    - guild take-turn
    - guild done
    - expect:
        public: {queue: {done: [guild], current: richese, waiting: [atreides, emperor]}}
  after one more turn:
    - richese done
    - guild take-turn
    - guild done
    - expect:
        public: {queue: {done: [richese, guild], current: atreides, waiting: [emperor]}}
  at the very end:
    - richese done
    - atreides done
    - expect:
        public: {queue: {done: [richese, atreides], current: guild, waiting: [emperor]}}
