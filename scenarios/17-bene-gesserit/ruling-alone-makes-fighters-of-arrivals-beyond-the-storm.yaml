title: Under alone advisors who move in beyond the storm are fighters, and so are fighters who yield to an intruder there
cites:
  - bene-gesserit.advisors.alone: faq-2020 p4
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, guild: 14}
  rulings: {advisors-cut-off-by-storm: alone}
steps:
  - until: forces
branches:
  a move:
    - bene-gesserit place: {tueks-sietch: 1}
    - emperor dial: 5
    - guild dial: 0
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: pasty-mesa@8}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit move: {forces: 1, from: tueks-sietch, to: pasty-mesa@5, as: advisors}
    - expect:
        public: {board.pasty-mesa.bene-gesserit: 1}
  an intrusion:
    - bene-gesserit place: {pasty-mesa@5: 1}
    - emperor dial: 5
    - guild dial: 0
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: pasty-mesa@8}
    - bene-gesserit become-advisors
    - expect:
        public: {board.pasty-mesa.bene-gesserit: 1}
