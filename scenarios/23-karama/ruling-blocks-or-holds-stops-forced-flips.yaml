title: Under blocks-or-holds a Karama holds lone advisors and turns back a matching arrival
cites:
  - bene-gesserit.advisors.alone.cancellable: revised-2.3 p15
  - bene-gesserit.advisors.matching.cancelled: revised-2.3 p26
start:
  game: advanced
  factions: {bene-gesserit: 8, atreides: 11}
  rulings: {cancel-mandatory-flip: blocks-or-holds}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {phase: shipment, faction: bene-gesserit}
branches:
  alone:
    - bene-gesserit move: {forces: 1, from: arrakeen, to: rim-wall-west}
    - atreides karama: {cancel: advisor-flip}
    - until: {turn: 2, phase: mentat}
    - expect:
        public: {board.rim-wall-west.bene-gesserit: {advisors: 1}}
  matching:
    - bene-gesserit ship: {forces: 2, to: rim-wall-west}
    - bene-gesserit move: {forces: 2, from: rim-wall-west, to: arrakeen}
    - atreides karama: {cancel: advisor-flip}
    - expect:
        public: {board.rim-wall-west.bene-gesserit: 2, board.arrakeen.bene-gesserit: {advisors: 1}}
