title: Forces that the Bene Gesserit ship to their advisors land as advisors, and may be named so
cites:
  - bene-gesserit.advisors.own-shipment: faq-2020 p4
start:
  game: advanced
  factions: {bene-gesserit: 8, atreides: 11}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: {advisors: 2}, to: arrakeen}
  - expect:
      public: {board.arrakeen.bene-gesserit: {advisors: 3}}
