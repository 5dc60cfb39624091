title: Juice of Sapho is played by whoever holds it now, and not by a former holder or an ally
cites:
  - juice-of-sapho.must-be-free
start:
  game: basic
  factions: {fremen: 8, richese: 11, emperor: 14, atreides: 17}
  deal:
    spice: [red-chasm, shai-hulud]
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {turn: 2, prompt: nexus}
  - emperor ally: atreides
  - atreides ally: emperor
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: fremen}
  - atreides juice-of-sapho: {mode: first, scope: shipment}
    refused: juice-of-sapho.must-be-free
  - emperor distrans: {card: juice-of-sapho, to: atreides}
  - until: {prompt: shipment}
  - emperor juice-of-sapho: {mode: first, scope: shipment}
    refused: juice-of-sapho.must-be-free
  - atreides juice-of-sapho: {mode: first, scope: shipment}
  - expect:
      public: {queue: {done: [], current: atreides, waiting: [fremen, richese, emperor]}}
