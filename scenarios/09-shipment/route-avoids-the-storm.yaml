title: A group cannot enter or cross the storm's sector, but uses the clear sectors of the same territory
cites:
  - movement.storm: rulebook p7
start:
  game: [basic, advanced]
  factions: {guild: 8, emperor: 11}
steps:
  - until: storm
  - guild dial: 5
  - emperor dial: 0  # the storm stands in sector 6
  - until: {phase: shipment, faction: guild}
branches:
  not into it:
    - guild move: {forces: 2, from: tueks-sietch, to: pasty-mesa@6}
      refused: [movement.storm, storm.obstruction]
    - guild move: {forces: 2, from: tueks-sietch, to: pasty-mesa@5}
    - expect:
        public: {board.pasty-mesa@5.guild: 2}
  not across it:
    - guild move: {forces: 2, from: tueks-sietch, to: pasty-mesa@7}
      refused: [movement.storm, storm.obstruction]
  not across it inside a territory:
    - guild ship: {forces: 1, to: pasty-mesa@7}
    - guild move: {forces: 1, from: pasty-mesa@7, to: pasty-mesa@5}
      refused: [movement.storm, storm.obstruction]
    - guild move: {forces: 1, from: pasty-mesa@7, to: red-chasm}
    - expect:
        public: {board.red-chasm.guild: 1}
  ornithopters do not fly over it:
    - guild ship: {forces: 1, to: arrakeen}
    - guild move: {forces: 2, from: tueks-sietch, to: red-chasm}
      refused: [movement.storm, storm.obstruction]
    - guild move: {forces: 2, from: tueks-sietch, to: false-wall-east@5}  # through Pasty Mesa and the Minor Erg, both partly covered
    - expect:
        public: {board.false-wall-east@5.guild: 2}
