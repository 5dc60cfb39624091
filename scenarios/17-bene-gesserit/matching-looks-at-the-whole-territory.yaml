title: A moving group matches their forces in any sector, with or without a rival there
cites:
  - bene-gesserit.advisors.matching: faq-2020 p4
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, fremen: 14, guild: 17}
steps:
  - until: forces
  - fremen place: {false-wall-south@4: 10}
branches:
  fighters join advisors:
    - bene-gesserit place: {false-wall-south@4: 1}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 2, to: pasty-mesa@5}
    - bene-gesserit move: {forces: 2, from: pasty-mesa@5, to: false-wall-south@5}
    - expect:
        public: {board.false-wall-south@5.bene-gesserit: {advisors: 2}}
  advisors join fighters beside a rival:
    - bene-gesserit place: {tueks-sietch: 1}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, to: false-wall-south@4}
    - bene-gesserit move: {forces: 1, from: tueks-sietch, to: false-wall-south@5}
    - expect:
        public: {board.false-wall-south@5.bene-gesserit: 1, board.false-wall-south@4.bene-gesserit: 1}
  part of a group:
    - bene-gesserit place: {tueks-sietch: 1}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 2, to: pasty-mesa@5}
    - bene-gesserit move: {forces: 1, from: pasty-mesa@5, to: tueks-sietch}
    - expect:
        public: {board.tueks-sietch.bene-gesserit: {advisors: 2}, board.pasty-mesa.bene-gesserit: 1}
