title: Under alone the first storm can cut advisors off, even in their own sector, but not from forces in that same sector
cites:
  - bene-gesserit.advisors.alone: faq-2020 p4
start:
  game: advanced
  factions: {fremen: 8, bene-gesserit: 11}
  rulings: {advisors-cut-off-by-storm: alone}
  deal:
    storm: [3]
steps:
  - until: forces
  - fremen place: {false-wall-west@16: 10}
branches:
  the storm is between, and they must fight once it has gone:
    - bene-gesserit place: {false-wall-west@18: 1}
    - fremen dial: 16
    - bene-gesserit dial: 0
    - expect:
        public: {storm: 17, board.false-wall-west.bene-gesserit: 1}
    - until: {turn: 2, prompt: fight}
    - expect:
        public: {board.false-wall-west.bene-gesserit: 1}
  the storm is on the advisor:
    - bene-gesserit place: {false-wall-west@17: 1}
    - fremen dial: 16
    - bene-gesserit dial: 0
    - expect:
        public: {board.false-wall-west.bene-gesserit: 1}
  the storm is on the others:
    - bene-gesserit place: {false-wall-west@17: 1}
    - fremen dial: 15
    - bene-gesserit dial: 0
    - expect:
        public: {board.false-wall-west.bene-gesserit: 1}
  the storm is on both:
    - bene-gesserit place: {false-wall-west@16: 1}
    - fremen dial: 15
    - bene-gesserit dial: 0
    - expect:
        public: {board.false-wall-west.bene-gesserit: {advisors: 1}}
  the storm only passes between:
    - bene-gesserit place: {false-wall-west@18: 1}
    - fremen dial: 18
    - bene-gesserit dial: 0
    - expect:
        public: {storm: 1, board.false-wall-west.bene-gesserit: {advisors: 1}}
