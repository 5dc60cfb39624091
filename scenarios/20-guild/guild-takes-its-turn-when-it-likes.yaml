title: The Advanced Guild acts first, last or between any two others, who keep their order
cites:
  - guild.any-order: rulebook p19
start:
  game: advanced
  factions: {atreides: 8, guild: 11, emperor: 14, harkonnen: 17}
steps:
  - until: shipment
branches:
  first, and only once:
    - guild take-turn
    - guild ship: {forces: 1, to: polar-sink}
    - guild move: {forces: 1, from: tueks-sietch, to: pasty-mesa@5}
    - guild done
    - guild take-turn:
      refused: [guild.any-order, shipment.turn-order]
    - atreides done
    - expect:
        public: {queue: {done: [guild, atreides], current: emperor, waiting: [harkonnen]}}
  between two later factions:
    - atreides done
    - guild wait
    - emperor done
    - guild take-turn
    - expect:
        public: {queue: {done: [atreides, emperor], current: guild, waiting: [harkonnen]}}
    - guild ship: {forces: 1, to: polar-sink}
    - guild done
    - expect:
        public: {queue.current: harkonnen, board.polar-sink.guild: 1}
  last:
    - atreides done
    - guild wait
    - expect:
        public: {queue: {done: [atreides], current: emperor, waiting: [harkonnen, guild]}}
    - emperor done
    - harkonnen done
    - expect:
        public: {prompt: {name: shipment, factions: [guild]}}
    - guild wait:
      refused: guild.any-order
  not inside another turn:
    - atreides ship: {forces: 1, to: polar-sink}
    - guild take-turn:
      refused: [guild.any-order, shipment.turn-order]
  its shipment and move stay together:
    - atreides done
    - guild ship: {forces: 1, to: polar-sink}
    - guild wait:
      refused: [guild.any-order, shipment.turn-order]
  nobody else may wait:
    - atreides wait:
      refused: [guild.any-order, shipment.turn-order]
