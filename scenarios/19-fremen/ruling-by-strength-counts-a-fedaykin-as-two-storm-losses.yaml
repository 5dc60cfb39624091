title: Under by-strength the storm takes half of a Fremen group's strength, and a Fedaykin counts as two
cites:
  - fremen.storm-losses: rulebook p16
start:
  game: advanced
  factions: {atreides: 17, fremen: 2}
  rulings: {fremen-storm-loss-choice: by-strength}
  deal:
    storm: [1]
steps:
  - until: storm
  - atreides dial: 13
  - fremen dial: 0  # sector 14
  - until: {phase: shipment, faction: fremen}
branches:
  left to itself it takes ordinary forces:
    - fremen ship: {forces: {regular: 4, elite: 2}, to: the-great-flat}  # strength 8
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.the-great-flat.fremen: {elite: 2}, factions.fremen.tanks: 4}
  the Fremen choose:
    - fremen ship: {forces: {regular: 4, elite: 2}, to: the-great-flat}
    - until: {turn: 2, prompt: storm-losses}
    - fremen take-losses: {the-great-flat: 3}
      refused: fremen.storm-losses
    - fremen take-losses: {the-great-flat: {regular: 1, elite: 2}}
      refused: fremen.storm-losses
    - fremen take-losses: {the-great-flat: {elite: 2}}
    - expect:
        public: {board.the-great-flat.fremen: 4, factions.fremen.tanks: {elite: 2}}
  half is rounded up:
    - fremen ship: {forces: {regular: 3, elite: 1}, to: the-great-flat}  # strength 5
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.the-great-flat.fremen: {elite: 1}}
  a Fedaykin cannot be split:
    - fremen ship: {forces: {elite: 3}, to: the-great-flat}  # strength 6
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.the-great-flat.fremen: {elite: 1}}
  landing in the storm:
    - fremen ship: {forces: {regular: 4, elite: 2}, to: bight-of-the-cliff@14}
    - expect:
        public: {board.bight-of-the-cliff.fremen: {elite: 2}, factions.fremen.tanks: 4}
