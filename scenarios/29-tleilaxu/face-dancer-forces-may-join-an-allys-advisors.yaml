title: Advisors of their ally do not keep the Tleilaxu's new forces out
cites:
  - face-dancers.not-with-ally
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, bene-gesserit: 14, tleilaxu: 17}
  deal:
    spice: [broken-land, hagga-basin, shai-hulud]
    face-dancers: [thufir-hawat, wykk, blin]
steps:
  - until: {prompt: place}
  - bene-gesserit place: {arrakeen: 1}
  - until: {turn: 2, prompt: nexus}
  - bene-gesserit ally: tleilaxu
  - tleilaxu ally: bene-gesserit
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat}
  - tleilaxu face-dance: {forces: 2}
  - expect:
      public: {board.arrakeen: {tleilaxu: 2, bene-gesserit: {advisors: 1}}}
