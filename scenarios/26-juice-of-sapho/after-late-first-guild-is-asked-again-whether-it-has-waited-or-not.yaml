title: After a late first the Guild is asked again, whether it has waited or not, but not once it has acted
cites:
  - juice-of-sapho.first.guild-may-precede: rulebook p19
start:
  game: advanced
  factions: {guild: 8, atreides: 11, richese: 14, emperor: 17}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: guild}
branches:
  it has waited:
    - guild wait
    - until: {phase: shipment, faction: richese}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - guild take-turn
    - guild done
    - expect:
        public: {queue: {done: [atreides, guild], current: emperor, waiting: [richese]}}
  it waits again:
    - guild wait
    - until: {phase: shipment, faction: richese}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - emperor done
    - richese done
    - expect:
        public: {queue: {done: [atreides, emperor, richese], current: guild}}
  it has acted:
    - guild done
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - guild take-turn:
      refused: guild.any-order
    - expect:
        public: {queue: {done: [guild], current: emperor, waiting: [atreides, richese]}}
