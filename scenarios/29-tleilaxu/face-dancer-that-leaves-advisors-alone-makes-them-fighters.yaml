title: Advisors become fighters when a Face Dancer empties their territory, or draws the last Tleilaxu out of it
cites:
  - face-dancers.not-a-shipment
  - bene-gesserit.advisors.alone: faq-2020 p4
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, bene-gesserit: 14, tleilaxu: 17}
  deal:
    face-dancers: [thufir-hawat, wykk, blin]
steps:
  - until: {prompt: place}
  - bene-gesserit place: {arrakeen: 1}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 1, to: carthag}
  - bene-gesserit accompany: carthag
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat}
branches:
  nobody replaces the winner:
    - tleilaxu face-dance
    - expect:
        public: {board: {arrakeen.bene-gesserit: 1, carthag.bene-gesserit: {advisors: 1}}}
  a force comes from reserves:
    - tleilaxu face-dance: {forces: 1}
    - expect:
        public: {board: {arrakeen.bene-gesserit: {advisors: 1}, carthag.bene-gesserit: {advisors: 1}}}
  the force in carthag comes:
    - tleilaxu face-dance: {from: {carthag: 1}}
    - expect:
        public: {board: {arrakeen.bene-gesserit: {advisors: 1}, carthag.bene-gesserit: 1}}
