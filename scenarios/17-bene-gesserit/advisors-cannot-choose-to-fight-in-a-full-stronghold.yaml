title: Advisors cannot arrive as fighters in a stronghold that two other factions occupy, but can where one does
cites:
  - bene-gesserit.advisors.flip-limits: faq-2020 p4
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, guild: 14, fremen: 17}
steps:
  - until: forces
  - fremen place: {false-wall-south@5: 10}
  - bene-gesserit place: {false-wall-south@5: 1}
  - until: {phase: shipment, faction: emperor}
branches:
  two are there:
    - emperor ship: {forces: 1, to: tueks-sietch}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit move: {forces: 1, from: false-wall-south@5, to: tueks-sietch, as: fighters}
      refused: bene-gesserit.advisors.flip-limits
  one is there:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit move: {forces: 1, from: false-wall-south@5, to: tueks-sietch, as: fighters}
    - expect:
        public: {board.tueks-sietch.bene-gesserit: 1}
