title: Each territory's advisors are turned separately, and a Karama stops only one of them
cites:
  - bene-gesserit.advisors.declare-battle: rulebook p18
  - karama.cancel.advisor-flip: faq-2020 p7
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, harkonnen: 14}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: forces
  - bene-gesserit place: {carthag: 1}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: basin}
  - bene-gesserit accompany: basin
  - until: {turn: 2, phase: revival}
  - bene-gesserit become-fighters: carthag
branches:
  one only:
    - skip: cancel-advisor-flip
    - expect:
        public: {board.carthag.bene-gesserit: 1, board.basin.bene-gesserit: {advisors: 1}}
  both:
    - skip: cancel-advisor-flip
    - bene-gesserit become-fighters: basin
    - skip: cancel-advisor-flip
    - expect:
        public: {board.carthag.bene-gesserit: 1, board.basin.bene-gesserit: 1}
  the first is cancelled:
    - emperor karama: {cancel: advisor-flip}
    - bene-gesserit become-fighters: basin
    - expect:
        public: {board.carthag.bene-gesserit: {advisors: 1}, board.basin.bene-gesserit: 1}
