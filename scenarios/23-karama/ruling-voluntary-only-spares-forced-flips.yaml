title: Under voluntary-only a Karama stops a chosen flip and no forced one
cites:
  - karama.cancel.advisor-flip: faq-2020 p7
  - bene-gesserit.advisors.alone: faq-2020 p4
start:
  game: advanced
  factions: {bene-gesserit: 8, atreides: 11}
  rulings: {cancel-mandatory-flip: voluntary-only}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
branches:
  arriving alone:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit move: {forces: 1, from: arrakeen, to: rim-wall-west}
    - atreides karama: {cancel: advisor-flip}
      refused: [karama.cancel.advisor-flip, bene-gesserit.advisors.alone, bene-gesserit.advisors.alone.cancellable, karama.cancel]
    - expect:
        public: {board.rim-wall-west.bene-gesserit: 1}
  left alone:
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 10, from: arrakeen, to: rim-wall-west}
    - atreides karama: {cancel: advisor-flip}
      refused: [karama.cancel.advisor-flip, bene-gesserit.advisors.alone, bene-gesserit.advisors.alone.cancellable, karama.cancel]
    - expect:
        public: {board.arrakeen.bene-gesserit: 1}
  matching:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 2, to: rim-wall-west}
    - bene-gesserit move: {forces: 2, from: rim-wall-west, to: arrakeen}
    - atreides karama: {cancel: advisor-flip}
      refused: [karama.cancel.advisor-flip, bene-gesserit.advisors.matching, bene-gesserit.advisors.matching.cancelled, karama.cancel]
    - expect:
        public: {board.arrakeen.bene-gesserit: {advisors: 3}}
  declaring battle:
    - until: charity
    - bene-gesserit become-fighters: arrakeen
    - atreides karama: {cancel: advisor-flip}
    - expect:
        public: {board.arrakeen.bene-gesserit: {advisors: 1}}
        atreides: {hand: []}
  yielding to an intruder:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, to: basin}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: basin}
    - bene-gesserit become-advisors
    - atreides karama: {cancel: advisor-flip}
    - expect:
        public: {board.basin.bene-gesserit: 1}
