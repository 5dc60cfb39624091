title: Advisors whom the storm cuts off from the other forces in their territory stay advisors
cites:
  - bene-gesserit.advisors.alone.across-storm
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, bene-gesserit: 14}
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
  - emperor ship: {forces: 1, to: pasty-mesa@5}
  - bene-gesserit become-advisors
  - until: {turn: 2, phase: spice-blow}
  - expect:
      public: {storm: 6, board.pasty-mesa@5.emperor: 1, board.pasty-mesa@8.bene-gesserit: {advisors: 1}}
