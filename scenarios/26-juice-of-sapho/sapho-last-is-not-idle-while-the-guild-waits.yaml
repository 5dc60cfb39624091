title: The last faction in storm order may still use the card to get behind the Guild
cites:
  - juice-of-sapho.last.after-guild: rulebook p19
start:
  game: advanced
  factions: {guild: 8, richese: 11, emperor: 14}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: guild}
  - guild wait
  - richese done
  - until: {phase: shipment, faction: emperor}
  - emperor juice-of-sapho: {mode: last, scope: shipment}
  - until: {prompt: shipment}
  - expect:
      public: {queue: {done: [richese], current: guild, waiting: [emperor]}}
