title: The starting force is an advisor beside the Fremen or the Guild, and a fighter on any empty ground
cites:
  - bene-gesserit.advisors.start: rulebook p18
  - bene-gesserit.advisors.alone.at-setup: revised-2.3 p14
start:
  game: advanced
  factions: {fremen: 8, guild: 11, harkonnen: 14, bene-gesserit: 17}
steps:
  - until: forces
  - fremen place: {sietch-tabr: 5, false-wall-south@4: 5}
branches:
  beside the Fremen in their sietch:
    - bene-gesserit place: {sietch-tabr: 1}
    - expect:
        public: {board.sietch-tabr.bene-gesserit: {advisors: 1}}
  beside the Guild:
    - bene-gesserit place: {tueks-sietch: 1}
    - expect:
        public: {board.tueks-sietch.bene-gesserit: {advisors: 1}, board.polar-sink.bene-gesserit: 0}
  in another sector of the Fremen's rock:
    - bene-gesserit place: {false-wall-south@5: 1}
    - expect:
        public: {board.false-wall-south@5.bene-gesserit: {advisors: 1}}
  on empty sand:
    - bene-gesserit place: {red-chasm: 1}
    - expect:
        public: {board.red-chasm.bene-gesserit: 1}
  in a territory that the Fremen left empty:
    - bene-gesserit place: {false-wall-west@16: 1}
    - expect:
        public: {board.false-wall-west.bene-gesserit: 1}
