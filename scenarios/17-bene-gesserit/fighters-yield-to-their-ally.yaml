title: Fighters may yield to their own ally's shipment
cites:
  - bene-gesserit.advisors.intrusion: rulebook p18
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, atreides: 14}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: forces
  - bene-gesserit place: {habbanya-sietch: 1}
  - until: {turn: 2, prompt: nexus}
  - emperor ally: bene-gesserit
  - bene-gesserit ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: habbanya-sietch}
  - bene-gesserit become-advisors
  - expect:
      public: {board.habbanya-sietch: {emperor: 2, bene-gesserit: {advisors: 1}}}
