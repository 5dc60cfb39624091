title: Once the Guild has waited, its taking the turn later cannot be cancelled
cites:
  - karama.cancel.any-order: faq-2020 p7
start:
  game: advanced
  factions: {guild: 8, atreides: 11, emperor: 14}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: {phase: shipment, faction: guild}
  - guild wait
  - atreides done
  - guild take-turn
  - emperor karama: {cancel: any-order}
    refused: karama.cancel.any-order
  - expect:
      public: {queue: {done: [atreides], current: guild, waiting: [emperor]}}
