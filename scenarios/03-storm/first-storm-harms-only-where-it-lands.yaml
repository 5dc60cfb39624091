title: The first storm kills in the sector where it is set, and not on the way there
notes: Rests on the option landing-only of the open question first-storm-damage.
cites:
  - storm.first-dial: rulebook p7
start:
  game: advanced
  factions: {bene-gesserit: 8, atreides: 11}
steps:
  - until: forces
  - bene-gesserit place: {cielago-north@3: 1}
  - atreides dial: 0
branches:
  it lands on the force:
    - bene-gesserit dial: 2
    - expect:
        public: {storm: 3, board.cielago-north.bene-gesserit: 0, factions.bene-gesserit.tanks: 1}
  it is counted past the force:
    - bene-gesserit dial: 3
    - expect:
        public: {storm: 4, board.cielago-north.bene-gesserit: 1, factions.bene-gesserit.tanks: 0}
  it is counted right round:
    - bene-gesserit dial: 18
    - expect:
        public: {storm: 1, board.cielago-north.bene-gesserit: 1}
