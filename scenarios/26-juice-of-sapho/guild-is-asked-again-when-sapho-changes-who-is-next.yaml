title: Going last opens a new gap for the Guild only if another faction becomes next
cites:
  - juice-of-sapho.last.after-guild: rulebook p19
start:
  game: advanced
  factions: {atreides: 8, emperor: 11, richese: 14, guild: 17}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
branches:
  the holder was next:
    - until: {phase: shipment, faction: emperor}
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - guild take-turn
    - expect:
        public: {queue: {done: [atreides], current: guild, waiting: [richese, emperor]}}
  another faction stays next:
    - until: {phase: shipment, faction: atreides}
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - guild take-turn:
      refused: guild.any-order
    - expect:
        public: {queue: {done: [], current: atreides, waiting: [richese, guild, emperor]}}
