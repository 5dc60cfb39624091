title: Advisors may come to their ally on a later turn, and the ally to them
cites:
  - alliance.advisors-exempt: revised-2.3 p13
start:
  game: advanced
  factions: {atreides: 8, bene-gesserit: 11, emperor: 14}
  deal:
    spice: [broken-land, hagga-basin, shai-hulud]
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {turn: 2, prompt: nexus}
  - atreides ally: bene-gesserit
  - bene-gesserit ally: atreides
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: pasty-mesa@7}
  - bene-gesserit accompany: pasty-mesa@7
  - until: {turn: 3, phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: arrakeen}
  - until: {turn: 4, phase: storm}
  - expect:
      public:
        board.arrakeen.atreides: 12
        board.arrakeen.bene-gesserit: {advisors: 1}
        board.pasty-mesa.atreides: 2
        board.pasty-mesa.bene-gesserit: {advisors: 1}
      atreides: {tanks: 0}
      bene-gesserit: {tanks: 0}
