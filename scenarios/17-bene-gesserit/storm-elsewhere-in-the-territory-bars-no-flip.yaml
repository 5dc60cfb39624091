title: Advisors clear of the storm may choose to fight in a territory that it partly covers
cites:
  - bene-gesserit.advisors.declare-battle: rulebook p18
  - bene-gesserit.advisors.flip-limits: faq-2020 p4
start:
  game: advanced
  factions: {fremen: 8, bene-gesserit: 11}
steps:
  - until: forces
  - fremen place: {false-wall-west@17: 10}
  - bene-gesserit place: {false-wall-west@17: 1}
branches:
  the storm in another sector:
    - until: storm
    - fremen dial: 17
    - bene-gesserit dial: 0
    - until: charity
    - bene-gesserit become-fighters: false-wall-west
    - until: bidding
    - expect:
        public: {storm: 18, board.false-wall-west.bene-gesserit: 1}
  the storm on them, on rock:
    - until: storm
    - fremen dial: 16
    - bene-gesserit dial: 0
    - until: charity
    - bene-gesserit become-fighters: false-wall-west
      refused: bene-gesserit.advisors.flip-limits
