title: A started turn that goes last resumes after a waiting Guild
cites:
  - juice-of-sapho.last.after-guild: rulebook p19
  - juice-of-sapho.own-turn-suspended
start:
  game: advanced
  factions: {emperor: 8, guild: 11, richese: 14}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - emperor juice-of-sapho: {mode: last, scope: shipment}
  - guild wait
  - richese done
  - guild wait:
    refused: juice-of-sapho.last.after-guild
  - guild done
  - emperor move: {forces: 1, from: carthag, to: arrakeen}
  - expect:
      public: {queue: {done: [richese, guild], current: emperor, waiting: []}}
