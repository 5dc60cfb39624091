title: Under at-once advisors whose declaration of battle is cancelled may declare it again that turn
cites:
  - bene-gesserit.advisors.declare-battle: rulebook p18
start:
  game: advanced
  factions: {atreides: 8, bene-gesserit: 11}
  rulings: {cancelled-declaration-duration: at-once}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: revival
  - bene-gesserit become-fighters: arrakeen
  - atreides karama: {cancel: advisor-flip}
  - expect:
      public: {board.arrakeen.bene-gesserit: {advisors: 1}}
  - bene-gesserit become-fighters: arrakeen
  - expect:
      public: {board.arrakeen.bene-gesserit: 1}
