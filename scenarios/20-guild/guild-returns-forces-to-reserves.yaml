title: The Guild may use its one shipment to take forces home, at 1 spice for every two
cites:
  - guild.ship-to-reserves: rulebook p19
start:
  game: [basic, advanced]
  factions: {guild: 8, emperor: 11}
branches:
  four:
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 4, from: tueks-sietch, to: reserves}
    - expect:
        public: {board.tueks-sietch.guild: 1}
        guild: {spice: 3, reserves: 19}
    - guild ship: {forces: 1, to: carthag}
      refused: [shipment.one, guild.ship-to-reserves]
    - guild move: {forces: 1, from: tueks-sietch, to: pasty-mesa@5}
    - expect:
        public: {board.pasty-mesa.guild: 1}
  five, rounded up:
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 5, from: tueks-sietch, to: reserves}
    - expect:
        public: {board.tueks-sietch.guild: 0}
        guild: {spice: 2, reserves: 20}
  the same price from rock:
    - until: {phase: shipment, faction: guild}
    - guild move: {forces: 5, from: tueks-sietch, to: pasty-mesa@5}
    - until: {turn: 2, phase: shipment, faction: guild}
    - guild ship: {forces: 3, from: pasty-mesa@5, to: reserves}
    - expect:
        public: {board.pasty-mesa.guild: 2}
        guild: {spice: 3, reserves: 18}
  not without the spice:
    - until: {prompt: bid, faction: guild}
    - guild bid: 3
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 5, from: tueks-sietch, to: reserves}
      refused: [guild.ship-to-reserves, shipment.payee, shipment.cost]
