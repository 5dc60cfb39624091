title: Under the ruling queue-behind, first means directly after a started turn
cites:
  - juice-of-sapho.started-turn-protected
start:
  game: [basic, advanced]
  factions: {atreides: 8, richese: 11, emperor: 14}
  rulings: {sapho-other-started-turn: queue-behind}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: carthag}
  - emperor juice-of-sapho: {mode: first, scope: shipment}
  - expect:
      public: {queue: {done: [], current: atreides, waiting: [emperor, richese]}}
