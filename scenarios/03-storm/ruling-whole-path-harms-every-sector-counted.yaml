title: Under whole-path the first storm kills in every sector that it is counted through, and in no other
cites:
  - storm.kills-forces: rulebook p7
start:
  game: advanced
  factions: {bene-gesserit: 8, atreides: 11}
  rulings: {first-storm-damage: whole-path}
steps:
  - until: forces
branches:
  it is counted past the force:
    - bene-gesserit place: {cielago-north@3: 1}
    - atreides dial: 0
    - bene-gesserit dial: 3
    - expect:
        public: {storm: 4, board.cielago-north.bene-gesserit: 0, factions.bene-gesserit.tanks: 1}
  it stops short:
    - bene-gesserit place: {cielago-north@3: 1}
    - atreides dial: 0
    - bene-gesserit dial: 1
    - expect:
        public: {storm: 2, board.cielago-north.bene-gesserit: 1}
  the count begins after Storm Start:
    - bene-gesserit place: {cielago-north@1: 1}
    - atreides dial: 0
    - bene-gesserit dial: 17
    - expect:
        public: {storm: 18, board.cielago-north.bene-gesserit: 1, board.arrakeen.atreides: 10}
  it is counted twice round:
    - bene-gesserit place: {cielago-north@1: 1}
    - atreides dial: 19
    - bene-gesserit dial: 20
    - expect:
        public: {storm: 4, factions.bene-gesserit.tanks: 1, board.arrakeen.atreides: 10}
