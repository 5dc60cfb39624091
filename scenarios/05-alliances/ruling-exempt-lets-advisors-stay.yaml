title: Under exempt advisors that finish first stay with their ally
cites:
  - alliance.advisors-exempt: revised-2.3 p13
start:
  game: advanced
  factions: {bene-gesserit: 8, atreides: 11, emperor: 14}
  rulings: {advisors-with-ally: exempt}
  deal:
    spice: [broken-land, hagga-basin, shai-hulud]
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {turn: 2, prompt: nexus}
  - atreides ally: bene-gesserit
  - bene-gesserit ally: atreides
  - until: battle
  - expect:
      public:
        board.arrakeen: {atreides: 10, bene-gesserit: {advisors: 1}}
        factions.atreides.tanks: 0
        factions.bene-gesserit.tanks: 0
