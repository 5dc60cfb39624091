title: A turn that has only moved may pause, and cannot ship when it resumes
cites:
  - juice-of-sapho.own-turn-suspended
start:
  game: [basic, advanced]
  factions: {atreides: 8, richese: 11, emperor: 14}
  deal:
    hands: {atreides: [hajr]}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - atreides bid: 1
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 2, from: arrakeen, to: polar-sink}
  - atreides juice-of-sapho: {mode: last, scope: shipment}
  - expect:
      public: {queue: {done: [], current: richese, waiting: [emperor, atreides]}}
  - richese done
  - emperor done
  - atreides ship: {forces: 1, to: carthag}
    refused: [shipment.turn-order, juice-of-sapho.no-extra-action, juice-of-sapho.own-turn-suspended]
  - expect:
      public: {board.polar-sink.atreides: 2}
