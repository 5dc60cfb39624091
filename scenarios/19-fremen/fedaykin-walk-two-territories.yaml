title: Fedaykin walk two territories like other Fremen
cites:
  - fremen.movement: rulebook p16
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
steps:
  - until: forces
  - fremen place: {sietch-tabr: {regular: 7, elite: 3}}
  - until: {phase: shipment, faction: fremen}
branches:
  alone:
    - fremen move: {forces: {elite: 3}, from: sietch-tabr, to: the-great-flat}
    - expect:
        public: {board.the-great-flat.fremen: {elite: 3}}
  with others:
    - fremen move: {forces: {regular: 2, elite: 1}, from: sietch-tabr, to: the-great-flat}
    - expect:
        public: {board.the-great-flat.fremen: {regular: 2, elite: 1}}
