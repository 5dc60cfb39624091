title: Matching changes only a moving group of the other kind, and a shipment joins advisors by its own rule
cites:
  - bene-gesserit.advisors.matching: faq-2020 p4
  - bene-gesserit.advisors.one-kind: revised-2.3 p26
  - bene-gesserit.advisors.own-shipment: faq-2020 p4
start:
  game: advanced
  factions: {bene-gesserit: 8, atreides: 11}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {phase: shipment, faction: bene-gesserit}
branches:
  fighters walk in on advisors:
    - bene-gesserit ship: {forces: 2, to: rim-wall-west}
    - bene-gesserit move: {forces: 2, from: rim-wall-west, to: arrakeen}
    - skip: cancel-advisor-flip
      applies: [bene-gesserit.advisors.matching, bene-gesserit.advisors.one-kind]
    - expect:
        public: {board.arrakeen.bene-gesserit: {advisors: 3}}
  a shipment lands on advisors:
    - bene-gesserit ship: {forces: 2, to: arrakeen}
    - skip: cancel-advisor-flip
      applies: [bene-gesserit.advisors.own-shipment, bene-gesserit.advisors.one-kind]
      without: [bene-gesserit.advisors.matching]
    - expect:
        public: {board.arrakeen.bene-gesserit: {advisors: 3}}
  fighters walk in on fighters:
    - bene-gesserit ship: {forces: 2, to: rim-wall-west}
    - bene-gesserit move: {forces: 1, from: rim-wall-west, to: basin}
      without: [bene-gesserit.advisors.move-to-occupied]  # nobody is in the Basin
    - until: {turn: 2, phase: shipment, faction: bene-gesserit}
    - bene-gesserit move: {forces: 1, from: rim-wall-west, to: basin}
      without: [bene-gesserit.advisors.matching, cancel-mandatory-flip]
    - expect:
        public: {board.basin.bene-gesserit: 2}
