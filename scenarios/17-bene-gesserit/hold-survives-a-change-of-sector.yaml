title: A held group that shifts inside its territory is still held
cites:
  - bene-gesserit.advisors.held.lasts
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: pasty-mesa@5}
  - bene-gesserit accompany: pasty-mesa@5
  - emperor move: {forces: 1, from: pasty-mesa@5, to: tueks-sietch}
  - emperor karama: {cancel: advisor-flip}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit move: {forces: 1, from: pasty-mesa@5, to: pasty-mesa@8}
  - expect:
      public: {board.pasty-mesa@8.bene-gesserit: {advisors: 1}}
