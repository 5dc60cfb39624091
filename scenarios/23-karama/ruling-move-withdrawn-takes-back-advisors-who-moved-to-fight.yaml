title: Under move-withdrawn a Karama against advisors who move as fighters takes the move back, and another may be made
cites:
  - karama.cancel.advisor-flip: faq-2020 p7
  - karama.cancel.revise-action: revised-2.3 p14
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, atreides: 14}
  rulings: {cancelled-move-as-fighters: move-withdrawn}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: rim-wall-west}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit move: {forces: 1, from: arrakeen, to: rim-wall-west, as: fighters}
branches:
  nobody objects:
    - expect:
        public: {board.rim-wall-west.bene-gesserit: 1}
  they go elsewhere:
    - atreides karama: {cancel: advisor-flip}
    - expect:
        public: {board.rim-wall-west.bene-gesserit: 0, board.arrakeen.bene-gesserit: {advisors: 1}}
    - bene-gesserit move: {forces: 1, from: arrakeen, to: imperial-basin@10}
    - expect:
        public: {board.imperial-basin.bene-gesserit: 1}
  they go there as advisors:
    - atreides karama: {cancel: advisor-flip}
    - bene-gesserit move: {forces: 1, from: arrakeen, to: rim-wall-west, as: fighters}
      refused: karama.cancel.advisor-flip
    - bene-gesserit move: {forces: 1, from: arrakeen, to: rim-wall-west}
    - expect:
        public: {board.rim-wall-west.bene-gesserit: {advisors: 1}}
