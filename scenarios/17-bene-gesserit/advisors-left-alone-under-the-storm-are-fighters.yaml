title: Advisors become fighters when they are left alone under the storm, or by their own ally
cites:
  - bene-gesserit.advisors.alone: faq-2020 p4
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, guild: 14}
  deal:
    spice: [broken-land, hagga-basin, shai-hulud]
    storm: [2]
steps:
  - until: storm
  - emperor dial: 2
  - guild dial: 0  # 1 + 2 = 3, and 5 on turn 2
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: pasty-mesa@7}
  - bene-gesserit accompany: pasty-mesa@7
  - until: {phase: shipment, faction: bene-gesserit}
branches:
  the storm is over them:
    - bene-gesserit move: {forces: 1, from: pasty-mesa, to: pasty-mesa@5}
    - until: {turn: 2, prompt: nexus}
    - until: {phase: shipment, faction: emperor}
    - emperor move: {forces: 1, from: pasty-mesa, to: red-chasm}
    - expect:
        public: {storm: 5, board.pasty-mesa.bene-gesserit: 1}
  their ally leaves:
    - until: {turn: 2, prompt: nexus}
    - bene-gesserit ally: emperor
    - emperor ally: bene-gesserit
    - until: {phase: shipment, faction: emperor}
    - emperor move: {forces: 1, from: pasty-mesa, to: red-chasm}
    - expect:
        public: {board.pasty-mesa.bene-gesserit: 1}
