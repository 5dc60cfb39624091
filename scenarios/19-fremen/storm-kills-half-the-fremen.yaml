title: The storm kills half of the Fremen tokens, rounded up, and the Fremen choose which
cites:
  - fremen.storm-losses: rulebook p16
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  deal:
    storm: [1]
steps:
  - until: storm
  - fremen dial: 13
  - emperor dial: 0  # the storm stands in sector 14
  - until: {phase: shipment, faction: fremen}
branches:
  four lose two:
    - fremen ship: {forces: 4, to: the-great-flat}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.the-great-flat.fremen: 2, factions.fremen.tanks: 2}
  one is lost:
    - fremen ship: {forces: 1, to: the-great-flat}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.the-great-flat.fremen: 0, factions.fremen.tanks: 1}
  five tokens lose three, of their choice:
    - fremen ship: {forces: {regular: 3, elite: 2}, to: the-great-flat}
    - until: {turn: 2, phase: storm}
    - fremen take-losses: {the-great-flat: {elite: 2}}
      refused: fremen.storm-losses
    - fremen take-losses: {the-great-flat: {regular: 3, elite: 1}}
      refused: fremen.storm-losses
    - fremen take-losses: {the-great-flat: {regular: 1, elite: 2}}
    - expect:
        public: {board.the-great-flat.fremen: 2, factions.fremen.tanks: {regular: 1, elite: 2}}
  each place is halved on its own:
    - fremen ship: {forces: 6, to: the-great-flat}
    - fremen move: {forces: 3, from: the-great-flat, to: funeral-plain}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.the-great-flat.fremen: 1, board.funeral-plain.fremen: 1, factions.fremen.tanks: 4}
