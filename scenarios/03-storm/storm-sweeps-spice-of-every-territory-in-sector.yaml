title: The storm sweeps the spice of every territory in a sector, with or without forces on it
cites:
  - storm.removes-spice: rulebook p7
  - storm.kills-forces: rulebook p7
start:
  game: advanced
  factions: {emperor: 8, fremen: 11}
  deal:
    spice: [the-great-flat, funeral-plain]
    storm: [1]
steps:
  - until: storm
  - emperor dial: 13
  - fremen dial: 0
branches:
  nobody is there:
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.the-great-flat.spice: 0, board.funeral-plain.spice: 0}
  a force dies on it:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: the-great-flat}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.the-great-flat.spice: 0, board.the-great-flat.emperor: 0, board.funeral-plain.spice: 0}
        emperor: {spice: 10}
  a Fremen force survives on it:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 2, to: the-great-flat}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.the-great-flat.spice: 0, board.the-great-flat.fremen: 1, board.funeral-plain.spice: 0}
        fremen: {spice: 7}
