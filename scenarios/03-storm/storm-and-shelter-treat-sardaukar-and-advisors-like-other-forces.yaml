title: Storm and shelter treat Sardaukar and advisors like other forces
cites:
  - storm.kills-forces: rulebook p7
  - storm.shelter: rulebook p7
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11}
  deal:
    storm: [2]
steps:
  - until: storm
  - emperor dial: 4
  - bene-gesserit dial: 0  # 1 + 4 = 5, and 7 on turn 2
  - until: {phase: shipment, faction: emperor}
branches:
  on sand:
    - emperor ship: {forces: {elite: 5}, to: red-chasm}
    - bene-gesserit accompany: red-chasm
    - until: {turn: 2, phase: spice-blow}
    - expect:
        emperor: {tanks: {elite: 5}}
        bene-gesserit: {tanks: 1}
  on rock:
    - emperor ship: {forces: {elite: 5}, to: pasty-mesa@7}
    - bene-gesserit accompany: pasty-mesa@7
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.pasty-mesa.emperor: {elite: 5}, board.pasty-mesa.bene-gesserit: {advisors: 1}}
