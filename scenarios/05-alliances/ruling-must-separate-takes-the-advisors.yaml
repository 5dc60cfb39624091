title: Under must-separate advisors that finish beside their ally are lost
cites:
  - alliance.separation-advanced: revised-2.3 p13
start:
  game: advanced
  factions: {bene-gesserit: 8, atreides: 11, emperor: 14}
  rulings: {advisors-with-ally: must-separate}
  deal:
    spice: [broken-land, hagga-basin, shai-hulud]
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {turn: 2, prompt: nexus}
  - atreides ally: bene-gesserit
  - bene-gesserit ally: atreides
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit done
  - expect:
      public: {board.arrakeen: {atreides: 10, bene-gesserit: 0}, factions.bene-gesserit.tanks: 1}
