title: Forces that the Guild or the Fremen have just brought may move with the garrison
cites:
  - shipment.then-move: rulebook p9
  - movement.one-group: rulebook p9
start:
  game: [basic, advanced]
  factions: {fremen: 8, guild: 11}
branches:
  the Fremen:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 7, to: sietch-tabr}
    - fremen move: {forces: 17, from: sietch-tabr, to: the-great-flat}
    - expect:
        public: {board.the-great-flat.fremen: 17}
  the Guild:
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 4, to: tueks-sietch}
    - guild move: {forces: 9, from: tueks-sietch, to: pasty-mesa@6}
    - expect:
        public: {board.pasty-mesa@6.guild: 9}
        guild: {spice: 3}
