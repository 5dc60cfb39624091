title: Advisors become fighters when the last force of the last other faction leaves, and no sooner
cites:
  - bene-gesserit.advisors.alone: faq-2020 p4
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, bene-gesserit: 14}
  deal:
    spice: [red-chasm, sihaya-ridge]
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
branches:
  all leave:
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 10, from: arrakeen, to: rim-wall-west}
    - expect:
        public: {board.arrakeen.bene-gesserit: 1}
    - until: mentat
    - expect:
        bene-gesserit: {spice: 7}  # Arrakeen's income
  one force stays:
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 9, from: arrakeen, to: rim-wall-west}
    - expect:
        public: {board.arrakeen.bene-gesserit: {advisors: 1}}
  another faction stays:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 10, from: arrakeen, to: rim-wall-west}
    - expect:
        public: {board.arrakeen.bene-gesserit: {advisors: 1}}
  the outsider only changes sector:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: pasty-mesa@5}
    - bene-gesserit accompany: pasty-mesa@5
    - emperor move: {forces: 1, from: pasty-mesa@5, to: pasty-mesa@8}
    - expect:
        public: {board.pasty-mesa@5.bene-gesserit: {advisors: 1}}
