title: Fighters may enter a stronghold of two other factions by joining the advisors there
cites:
  - bene-gesserit.advisors.matching: faq-2020 p4
  - bene-gesserit.advisors.peaceful: rulebook p18
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, atreides: 14}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: shipment, faction: bene-gesserit}
branches:
  on foot:
    - bene-gesserit ship: {forces: 2, to: rim-wall-west}
    - bene-gesserit move: {forces: 2, from: rim-wall-west, to: arrakeen}
    - expect:
        public: {board.arrakeen: {atreides: 10, emperor: 1, bene-gesserit: {advisors: 3}}}
  from reserves:
    - bene-gesserit ship: {forces: 2, to: arrakeen}
    - expect:
        public: {board.arrakeen: {atreides: 10, emperor: 1, bene-gesserit: {advisors: 3}}}
