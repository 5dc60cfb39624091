title: A Karama on a group's change to the kind it joins withdraws the arrival, which may be replaced but not repeated
cites:
  - bene-gesserit.advisors.matching.cancelled: revised-2.3 p26
  - karama.cancel.advisor-flip: faq-2020 p7
start:
  game: advanced
  factions: {bene-gesserit: 8, atreides: 11, guild: 14}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {phase: shipment, faction: bene-gesserit}
branches:
  fighters moving to advisors:
    - bene-gesserit ship: {forces: 2, to: rim-wall-west}
    - bene-gesserit move: {forces: 2, from: rim-wall-west, to: arrakeen}
    - atreides karama: {cancel: advisor-flip}
    - expect:
        public: {board.arrakeen.bene-gesserit: {advisors: 1}, board.rim-wall-west.bene-gesserit: 2}
        atreides: {hand: []}
    - bene-gesserit move: {forces: 2, from: rim-wall-west, to: arrakeen}
      refused: bene-gesserit.advisors.matching.cancelled
    - bene-gesserit move: {forces: 2, from: rim-wall-west, to: basin}
    - expect:
        public: {board.basin.bene-gesserit: 2}
  advisors moving to fighters:
    - bene-gesserit ship: {forces: 2, to: rim-wall-west}
    - bene-gesserit move: {forces: 1, from: arrakeen, to: rim-wall-west}
    - atreides karama: {cancel: advisor-flip}
    - expect:
        public: {board.arrakeen.bene-gesserit: {advisors: 1}, board.rim-wall-west.bene-gesserit: 2}
    - bene-gesserit move: {forces: 1, from: arrakeen, to: rim-wall-west}
      refused: bene-gesserit.advisors.matching.cancelled
    - until: {turn: 2, phase: shipment, faction: bene-gesserit}
    - bene-gesserit move: {forces: 1, from: arrakeen, to: rim-wall-west}
    - expect:
        public: {board.rim-wall-west.bene-gesserit: 3}
  a shipment to advisors:
    - bene-gesserit ship: {forces: 2, to: arrakeen}
    - atreides karama: {cancel: advisor-flip}
    - expect:
        public: {board.arrakeen.bene-gesserit: {advisors: 1}}
        bene-gesserit: {spice: 5, reserves: 19}
        guild: {spice: 5}
    - bene-gesserit ship: {forces: 2, to: arrakeen}
      refused: bene-gesserit.advisors.matching.cancelled
    - bene-gesserit ship: {forces: 2, to: carthag}
    - expect:
        public: {board.carthag.bene-gesserit: 2}
        bene-gesserit: {spice: 3}
        guild: {spice: 7}
