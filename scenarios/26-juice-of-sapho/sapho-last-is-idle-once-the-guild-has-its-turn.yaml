title: A holder who is last in storm order gains nothing by going last once the Guild has been granted its turn
cites:
  - juice-of-sapho.no-op-refused
start:
  game: advanced
  factions: {atreides: 8, guild: 11, richese: 14, emperor: 17}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: shipment
  - guild take-turn
  - expect:
      public: {queue: {done: [], current: guild, waiting: [atreides, richese, emperor]}}
  - emperor juice-of-sapho: {mode: last, scope: shipment}
    refused: juice-of-sapho.no-op-refused
