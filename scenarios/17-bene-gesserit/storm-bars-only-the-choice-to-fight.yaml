title: Advisors under the storm become fighters when left alone, and fighters there may yield
cites:
  - bene-gesserit.advisors.alone: faq-2020 p4
  - bene-gesserit.advisors.intrusion: rulebook p18
start:
  game: advanced
  factions: {fremen: 8, emperor: 11, bene-gesserit: 14}
steps:
  - until: forces
  - fremen place: {false-wall-west@16: 10}
branches:
  left alone:
    - bene-gesserit place: {false-wall-west@18: 1}
    - until: storm
    - fremen dial: 17
    - bene-gesserit dial: 0
    - until: {phase: shipment, faction: fremen}
    - fremen move: {forces: 10, from: false-wall-west@16, to: the-great-flat}
    - expect:
        public: {storm: 18, board.false-wall-west.bene-gesserit: 1}
  intruded on:
    - bene-gesserit place: {pasty-mesa@8: 1}
    - until: storm
    - fremen dial: 7
    - bene-gesserit dial: 0
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: pasty-mesa@5}
    - bene-gesserit become-advisors
    - expect:
        public: {storm: 8, board.pasty-mesa.bene-gesserit: {advisors: 1}}
