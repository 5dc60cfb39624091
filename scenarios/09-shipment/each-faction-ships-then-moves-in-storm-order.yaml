title: Each faction ships and then moves before the next starts, and may skip either
cites:
  - shipment.turn-order: rulebook p9
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, harkonnen: 14}
steps:
  - until: storm
  - emperor dial: 8
  - harkonnen dial: 0  # the storm stands in sector 9
  - until: {phase: shipment, faction: atreides}
  - expect:
      public: {queue: {done: [], current: atreides, waiting: [harkonnen, emperor]}}
branches:
  a later faction must wait:
    - harkonnen ship: {forces: 1, to: polar-sink}
      refused: shipment.turn-order
    - atreides ship: {forces: 1, to: polar-sink}
    - harkonnen move: {forces: 1, from: carthag, to: tsimpo@11}
      refused: shipment.turn-order
  shipping cannot follow moving:
    - atreides move: {forces: 2, from: arrakeen, to: old-gap@10}
    - atreides ship: {forces: 1, to: polar-sink}
      refused: shipment.turn-order
    - expect:
        public: {board.old-gap.atreides: 2}
        atreides: {spice: 10, reserves: 10}
  a skipped turn is gone:
    - atreides done
    - expect:
        public: {queue: {done: [atreides], current: harkonnen, waiting: [emperor]}}
    - atreides ship: {forces: 1, to: polar-sink}
      refused: shipment.turn-order
    - harkonnen ship: {forces: 1, to: polar-sink}
    - harkonnen done
    - emperor done
    - expect:
        public: {phase: battle, board.polar-sink.harkonnen: 1}
