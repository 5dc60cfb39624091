title: The starting force may go to an empty stronghold, to sand, to rock or beside the Fremen
cites:
  - bene-gesserit.advisors.start: rulebook p18
start:
  game: advanced
  factions: {fremen: 8, bene-gesserit: 11, guild: 14}
steps:
  - until: forces
  - fremen place: {false-wall-west@17: 10}
branches:
  an empty stronghold:
    - bene-gesserit place: {habbanya-sietch: 1}
    - expect:
        public: {board.habbanya-sietch.bene-gesserit: 1}
  an empty city:
    - bene-gesserit place: {carthag: 1}
    - expect:
        public: {board.carthag.bene-gesserit: 1}
  sand:
    - bene-gesserit place: {old-gap@10: 1}
    - expect:
        public: {board.old-gap.bene-gesserit: 1}
  another sector of the Fremen's rock:
    - bene-gesserit place: {false-wall-west@16: 1}
    - expect:
        public: {board.false-wall-west.bene-gesserit: {advisors: 1}}
