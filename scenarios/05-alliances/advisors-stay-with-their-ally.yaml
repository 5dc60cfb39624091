title: Advisors share a territory with their ally turn after turn, and neither side loses a force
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
  - until: {turn: 4, phase: storm}
  - expect:
      public:
        board.arrakeen: {atreides: 10, bene-gesserit: {advisors: 1}}
        factions.atreides.tanks: 0
        factions.bene-gesserit.tanks: 0
