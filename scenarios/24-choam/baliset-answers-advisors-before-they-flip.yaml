title: Baliset answers a move of advisors, who then neither arrive nor become fighters
cites:
  - choam.worthless.baliset: choam-richese p7
start:
  game: advanced
  factions: {choam: 8, bene-gesserit: 11, atreides: 14}
  deal:
    hands: {choam: [baliset]}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: old-gap@10}
  - until: {phase: shipment, faction: bene-gesserit}
branches:
  as advisors:
    - bene-gesserit move: {forces: 1, from: arrakeen, to: old-gap@10}
    - choam baliset: {against: bene-gesserit, in: old-gap}
    - expect:
        public: {board.arrakeen.bene-gesserit: {advisors: 1}, board.old-gap.bene-gesserit: 0}
  as fighters:
    - bene-gesserit move: {forces: 1, from: arrakeen, to: old-gap@10, as: fighters}
    - choam baliset: {against: bene-gesserit, in: old-gap}
    - expect:
        public: {board.arrakeen.bene-gesserit: {advisors: 1}, board.old-gap.bene-gesserit: 0}
