title: A Guild that waited on one turn can have its timing cancelled on the next
cites:
  - karama.cancel.any-order: faq-2020 p7
start:
  game: advanced
  factions: {atreides: 8, guild: 11, emperor: 14}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: {phase: shipment, faction: guild}
  - guild wait
  - until: {turn: 2, phase: shipment}
  - guild take-turn
  - atreides karama: {cancel: any-order}
  - expect:
      public: {queue: {done: [], current: atreides, waiting: [guild, emperor]}}
