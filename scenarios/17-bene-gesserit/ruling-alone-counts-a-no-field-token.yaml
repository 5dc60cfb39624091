title: Under alone a No-Field token keeps advisors company only on their side of the storm
cites:
  - bene-gesserit.advisors.alone: faq-2020 p4
start:
  game: advanced
  factions: {richese: 8, bene-gesserit: 11}
  rulings: {advisors-cut-off-by-storm: alone}
  deal:
    storm: [2]
steps:
  - until: forces
  - bene-gesserit place: {pasty-mesa@8: 1}
  - richese dial: 3
  - bene-gesserit dial: 0
  - until: {phase: shipment, faction: richese}
branches:
  beyond the storm:
    - richese ship: {no-field: 0, to: pasty-mesa@5}
    - bene-gesserit become-advisors
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {storm: 6, board.pasty-mesa.bene-gesserit: 1}
  on their side:
    - richese ship: {no-field: 0, to: pasty-mesa@7}
    - bene-gesserit become-advisors
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {storm: 6, board.pasty-mesa.bene-gesserit: {advisors: 1}}
