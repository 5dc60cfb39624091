title: Under by-strength the Fremen lose tokens that make exactly half the strength, a Fedaykin among them if need be
cites:
  - fremen.ship-into-storm: faq-2020 p5
start:
  game: advanced
  factions: {atreides: 17, fremen: 2}
  rulings: {fremen-storm-loss-choice: by-strength}
steps:
  - until: storm
  - atreides dial: 13
  - fremen dial: 0  # sector 14
  - until: {phase: shipment, faction: fremen}
branches:
  one and one:
    - fremen ship: {forces: {regular: 1, elite: 1}, to: bight-of-the-cliff@14}  # 2 of 3
    - expect:
        public: {board.bight-of-the-cliff.fremen: 1}
  one and two:
    - fremen ship: {forces: {regular: 1, elite: 2}, to: bight-of-the-cliff@14}  # 3 of 5
    - expect:
        public: {board.bight-of-the-cliff.fremen: {elite: 1}}
  one and three:
    - fremen ship: {forces: {regular: 1, elite: 3}, to: bight-of-the-cliff@14}  # 4 of 7
    - expect:
        public: {board.bight-of-the-cliff.fremen: {regular: 1, elite: 1}}
  two and two:
    - fremen ship: {forces: {regular: 2, elite: 2}, to: bight-of-the-cliff@14}  # 3 of 6
    - expect:
        public: {board.bight-of-the-cliff.fremen: {regular: 1, elite: 1}}
