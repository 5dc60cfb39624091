title: Under start-included the first storm does no harm in Storm Start as it leaves
cites:
  - storm.first-dial: rulebook p7
start:
  game: advanced
  factions: {bene-gesserit: 8, atreides: 11}
  rulings: {storm-start-sector: start-included, first-storm-damage: whole-path}
steps:
  - until: forces
  - bene-gesserit place: {cielago-north@1: 1}
  - atreides dial: 0
  - bene-gesserit dial: 3
  - expect:
      public: {storm: 4, board.cielago-north.bene-gesserit: 1}
