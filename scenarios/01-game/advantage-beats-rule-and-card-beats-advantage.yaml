title: The Fremen walk two territories despite the general rule, unless a Karama overrides them
cites:
  - game.precedence
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen move: {forces: 4, from: sietch-tabr, to: the-great-flat}
branches:
  the advantage holds:
    - expect:
        public: {board.the-great-flat.fremen: 4, board.sietch-tabr.fremen: 6}
  the card prevails:
    - emperor karama: {cancel: fremen-movement}
    - expect:
        public: {board.the-great-flat.fremen: 0, board.sietch-tabr.fremen: 10}
