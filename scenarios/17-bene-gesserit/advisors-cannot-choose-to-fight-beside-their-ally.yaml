title: Advisors cannot become fighters where their ally stands, by declaring or by moving in
cites:
  - bene-gesserit.advisors.flip-limits: faq-2020 p4
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, atreides: 14}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud, old-gap]
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: rim-wall-west}
  - bene-gesserit accompany: rim-wall-west
  - until: {turn: 2, prompt: nexus}
  - bene-gesserit ally: atreides
  - atreides ally: bene-gesserit
  - until: charity
branches:
  declaring:
    - bene-gesserit become-fighters: arrakeen
      refused: bene-gesserit.advisors.flip-limits
    - bene-gesserit become-fighters: rim-wall-west
    - skip: cancel-advisor-flip
    - expect:
        public: {board.rim-wall-west.bene-gesserit: 1}
  moving in:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: basin}
    - until: {turn: 3, phase: shipment, faction: bene-gesserit}
    - bene-gesserit move: {forces: 1, from: rim-wall-west, to: basin, as: fighters}
      refused: bene-gesserit.advisors.flip-limits
    - bene-gesserit move: {forces: 1, from: rim-wall-west, to: basin}
    - expect:
        public: {board.basin.bene-gesserit: {advisors: 1}}
