title: A group takes the kind of the forces that it joins
cites:
  - bene-gesserit.advisors.matching: faq-2020 p4
start:
  game: advanced
  factions: {bene-gesserit: 8, atreides: 11}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: rim-wall-west}
branches:
  fighters join advisors:
    - bene-gesserit move: {forces: 2, from: rim-wall-west, to: arrakeen, as: fighters}
      refused: [bene-gesserit.advisors.matching, bene-gesserit.advisors.one-kind]
    - bene-gesserit move: {forces: 2, from: rim-wall-west, to: arrakeen}
    - expect:
        public: {board.arrakeen.bene-gesserit: {advisors: 3}}
  advisors join fighters:
    - bene-gesserit move: {forces: 1, from: arrakeen, to: rim-wall-west, as: advisors}
      refused: [bene-gesserit.advisors.matching, bene-gesserit.advisors.one-kind]
    - bene-gesserit move: {forces: 1, from: arrakeen, to: rim-wall-west}
    - expect:
        public: {board.rim-wall-west.bene-gesserit: 3}
