title: Under alone advisors become fighters once the storm cuts them off from every other force in their territory
cites:
  - bene-gesserit.advisors.alone: faq-2020 p4
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, bene-gesserit: 14}
  rulings: {advisors-cut-off-by-storm: alone}
  deal:
    hands: {atreides: [karama]}
    storm: [2]
steps:
  - until: forces
  - bene-gesserit place: {pasty-mesa@8: 1}
  - until: storm
  - emperor dial: 3
  - bene-gesserit dial: 0
  - until: {phase: shipment, faction: emperor}
branches:
  the storm comes between:
    - emperor ship: {forces: 1, to: pasty-mesa@5}
    - bene-gesserit become-advisors
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {storm: 6, board.pasty-mesa@5.emperor: 1, board.pasty-mesa@8.bene-gesserit: 1}
  a Karama holds them:
    - emperor ship: {forces: 1, to: pasty-mesa@5}
    - bene-gesserit become-advisors
    - until: {turn: 2, prompt: storm-cards}
    - atreides karama: {cancel: advisor-flip}
    - until: mentat
    - expect:
        public: {storm: 6, board.pasty-mesa@8.bene-gesserit: {advisors: 1}}
  both are on one side:
    - emperor ship: {forces: 1, to: pasty-mesa@7}
    - bene-gesserit become-advisors
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {storm: 6, board.pasty-mesa@8.bene-gesserit: {advisors: 1}}
  one advisor is beside the others:
    - emperor ship: {forces: 1, to: pasty-mesa@5}
    - bene-gesserit become-advisors
    - bene-gesserit accompany: pasty-mesa@5
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {storm: 6, board.pasty-mesa.bene-gesserit: {advisors: 2}}
