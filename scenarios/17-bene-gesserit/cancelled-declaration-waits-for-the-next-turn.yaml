title: Advisors whose declaration of battle is cancelled stay advisors, and may declare again next turn
cites:
  - karama.cancel.advisor-flip: faq-2020 p7
  - bene-gesserit.advisors.declare-battle: rulebook p18
notes: Print gives this cancel no duration. The same declaration made again that turn is read as the cancelled use, not a later one.
start:
  game: advanced
  factions: {atreides: 8, bene-gesserit: 11}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: revival
  - bene-gesserit become-fighters: arrakeen
  - atreides karama: {cancel: advisor-flip}
branches:
  the same turn:
    - bene-gesserit become-fighters: arrakeen
      refused: karama.cancel.advisor-flip
    - until: mentat
    - expect:
        public: {board.arrakeen: {atreides: 10, bene-gesserit: {advisors: 1}}}
  the next turn:
    - until: {turn: 2, phase: revival}
    - bene-gesserit become-fighters: arrakeen
    - skip: cancel-advisor-flip
    - expect:
        public: {board.arrakeen.bene-gesserit: 1}
