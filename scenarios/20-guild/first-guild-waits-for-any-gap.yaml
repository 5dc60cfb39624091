title: A Guild that is first player may wait for any later gap, and its ally may not
cites:
  - guild.any-order: rulebook p19
start:
  game: advanced
  factions: {guild: 8, atreides: 11, emperor: 14, harkonnen: 17}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - guild ally: emperor
  - emperor ally: guild
  - until: {phase: shipment, faction: guild}
  - guild wait
branches:
  second:
    - atreides done
    - guild take-turn
    - guild ship: {forces: 1, to: habbanya-sietch}
    - guild done
    - expect:
        public: {queue: {done: [atreides, guild], current: emperor, waiting: [harkonnen]}}
  last:
    - atreides done
    - emperor done
    - harkonnen done
    - guild ship: {forces: 1, to: habbanya-sietch}
    - guild move: {forces: 1, from: tueks-sietch, to: pasty-mesa@5}
    - expect:
        public: {board.habbanya-sietch.guild: 1, board.pasty-mesa.guild: 1}
    - until: {turn: 3, phase: shipment, faction: guild}
    - expect:
        public: {queue: {done: [], current: guild}}
  the ally:
    - atreides done
    - emperor wait:
      refused: [guild.any-order, shipment.turn-order]
