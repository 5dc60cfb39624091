title: A Karama keeps the Guild at its place in storm order for the whole of this turn
cites:
  - karama.cancel.any-order: faq-2020 p7
start:
  game: advanced
  factions: {harkonnen: 8, guild: 11, emperor: 14}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: shipment
branches:
  going early:
    - guild take-turn
    - emperor karama: {cancel: any-order}
    - expect:
        public: {queue: {done: [], current: harkonnen, waiting: [guild, emperor]}}
    - guild take-turn:
      refused: karama.cancel.any-order
    - harkonnen done
    - guild wait:
      refused: karama.cancel.any-order
    - until: {turn: 2, phase: shipment}
    - guild take-turn
    - expect:
        public: {queue.current: guild}
  waiting:
    - harkonnen done
    - guild wait
    - emperor karama: {cancel: any-order}
    - expect:
        public: {queue: {done: [harkonnen], current: guild, waiting: [emperor]}}
    - guild wait:
      refused: karama.cancel.any-order
