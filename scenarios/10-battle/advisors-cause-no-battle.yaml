title: Advisors beside an enemy's fighters cause no battle
cites:
  - bene-gesserit.advisors.peaceful: rulebook p18
start:
  game: advanced
  factions: {atreides: 8, bene-gesserit: 11}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: battle
  - until: collection
    applies: [bene-gesserit.advisors.peaceful]
    without: [battle.required, battle.storm-separated]
  - expect:
      public: {board.arrakeen: {atreides: 10, bene-gesserit: {advisors: 1}}}
