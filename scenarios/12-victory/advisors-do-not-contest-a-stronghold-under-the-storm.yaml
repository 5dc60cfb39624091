title: Advisors do not contest a stronghold under the storm, but enemy fighters do
cites:
  - victory.contested: faq-2020 p1
  - victory.solo: rulebook p11
start:
  game: advanced
  factions: {emperor: 2, fremen: 5, bene-gesserit: 8}
  deal:
    storm: [1]
steps:
  - until: forces
  - fremen place: {false-wall-south@5: 10}
  - until: storm
  - emperor dial: 12
  - bene-gesserit dial: 0  # 1 + 12 = 13
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: sietch-tabr}
  - bene-gesserit accompany: sietch-tabr
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - emperor move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: shipment, faction: fremen}
branches:
  only the advisor:
    - until: game-over
    - expect:
        public: {turn: 2, storm: 14, winners: [emperor], board.sietch-tabr.bene-gesserit: {advisors: 1}}
  fremen land in the storm:
    - fremen ship: {forces: 2, to: sietch-tabr}
    - until: {turn: 3, phase: storm}
    - expect:
        public: {winners: [], board.sietch-tabr: {emperor: 1, fremen: 1}}
