title: A Guild that is last in storm order may go in any earlier gap, and chooses afresh each turn
cites:
  - guild.any-order: rulebook p19
start:
  game: advanced
  factions: {atreides: 8, emperor: 11, harkonnen: 14, guild: 17}
steps:
  - until: shipment
branches:
  first:
    - guild take-turn
    - guild ship: {forces: 5, from: tueks-sietch, to: reserves}
    - guild done
    - atreides done
    - emperor done
    - harkonnen done
    - expect:
        public: {phase: battle}
    - until: {turn: 2, phase: shipment}
    - atreides done
    - guild take-turn
    - expect:
        public: {queue: {done: [atreides], current: guild, waiting: [emperor, harkonnen]}}
  second:
    - atreides done
    - guild take-turn
    - guild move: {forces: 1, from: tueks-sietch, to: pasty-mesa@5}
    - guild done
    - expect:
        public: {queue: {done: [atreides, guild], current: emperor, waiting: [harkonnen]}, board.pasty-mesa.guild: 1}
  third:
    - atreides done
    - emperor done
    - guild take-turn
    - guild done
    - expect:
        public: {queue: {done: [atreides, emperor, guild], current: harkonnen, waiting: []}}
    - until: {turn: 2, phase: shipment}
    - atreides done
    - emperor done
    - harkonnen done
    - expect:
        public: {queue: {done: [atreides, emperor, harkonnen], current: guild}}
