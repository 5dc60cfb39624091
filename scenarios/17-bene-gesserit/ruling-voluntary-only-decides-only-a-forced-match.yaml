title: Where Karama stops only chosen flips, that ruling lets a group match unopposed, and is not needed if no kind changes
notes: Rests on the option voluntary-only of the open question cancel-mandatory-flip.
cites:
  - bene-gesserit.advisors.matching: faq-2020 p4
start:
  game: advanced
  factions: {bene-gesserit: 8, atreides: 11}
  rulings: {cancel-mandatory-flip: voluntary-only}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: rim-wall-west}
branches:
  fighters join advisors:
    - bene-gesserit move: {forces: 2, from: rim-wall-west, to: arrakeen}
      applies: [cancel-mandatory-flip]
    - atreides karama: {cancel: advisor-flip}
      refused: karama.cancel
    - expect:
        public: {board.arrakeen.bene-gesserit: {advisors: 3}}
  fighters join fighters:
    - bene-gesserit move: {forces: 1, from: rim-wall-west, to: basin}
    - until: {turn: 2, phase: shipment, faction: bene-gesserit}
    - bene-gesserit move: {forces: 1, from: rim-wall-west, to: basin}
      without: [cancel-mandatory-flip]
    - expect:
        public: {board.basin.bene-gesserit: 2}
