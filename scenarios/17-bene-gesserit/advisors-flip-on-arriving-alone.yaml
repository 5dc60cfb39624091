title: Advisors that walk into an empty territory become fighters, and those left behind do not
cites:
  - bene-gesserit.advisors.alone: faq-2020 p4
start:
  game: advanced
  factions: {bene-gesserit: 8, atreides: 11}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: arrakeen}
  - bene-gesserit move: {forces: 2, from: arrakeen, to: rim-wall-west}
  - expect:
      public: {board.rim-wall-west.bene-gesserit: 2, board.arrakeen.bene-gesserit: {advisors: 1}}
