title: The Guild may use its one shipment to carry forces between territories, at its rate for the destination
cites:
  - guild.cross-ship: rulebook p19
start:
  game: [basic, advanced]
  factions: {guild: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: guild}
branches:
  to a stronghold:
    - guild ship: {forces: 3, from: tueks-sietch, to: sietch-tabr}
    - expect:
        public: {board.tueks-sietch.guild: 2, board.sietch-tabr.guild: 3}
        guild: {spice: 3, reserves: 15}
    - guild ship: {forces: 1, to: carthag}
      refused: [shipment.one, guild.cross-ship]
    - guild move: {forces: 3, from: sietch-tabr, to: plastic-basin@14}
    - expect:
        public: {board.plastic-basin.guild: 3}
  to sand:
    - guild ship: {forces: 3, from: tueks-sietch, to: basin}
    - expect:
        public: {board.basin.guild: 3}
        guild: {spice: 2}
  not after an ordinary shipment:
    - guild ship: {forces: 1, to: carthag}
    - guild ship: {forces: 1, from: tueks-sietch, to: basin}
      refused: [shipment.one, guild.cross-ship]
  no more than are there:
    - guild ship: {forces: 6, from: tueks-sietch, to: carthag}
      refused: [guild.cross-ship, components.forces]
  not inside one territory:
    - guild move: {forces: 2, from: tueks-sietch, to: pasty-mesa@5}
    - until: {turn: 2, phase: shipment, faction: guild}
    - guild ship: {forces: 2, from: pasty-mesa@5, to: pasty-mesa@8}
      refused: guild.cross-ship
