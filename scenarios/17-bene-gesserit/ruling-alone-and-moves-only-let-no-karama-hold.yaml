title: Under alone and moves-only no Karama holds advisors whom the storm cuts off
cites:
  - bene-gesserit.advisors.alone: faq-2020 p4
start:
  game: advanced
  factions: {fremen: 8, bene-gesserit: 11}
  rulings: {advisors-cut-off-by-storm: alone, lone-advisors-other-causes: moves-only}
  deal:
    hands: {fremen: [karama]}
steps:
  - until: forces
  - fremen place: {false-wall-west@16: 10}
  - bene-gesserit place: {false-wall-west@18: 1}
  - fremen dial: 16
  - bene-gesserit dial: 0
  - fremen karama: {cancel: advisor-flip}
    refused: [karama.cancel, bene-gesserit.advisors.alone.other-causes]
  - expect:
      public: {board.false-wall-west.bene-gesserit: 1}
