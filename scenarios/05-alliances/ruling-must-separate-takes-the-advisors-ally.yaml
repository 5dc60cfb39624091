title: Under must-separate an ally that finishes beside advisors loses its forces there
cites:
  - alliance.separation-advanced: revised-2.3 p13
start:
  game: advanced
  factions: {atreides: 8, bene-gesserit: 11, emperor: 14}
  rulings: {advisors-with-ally: must-separate}
  deal:
    spice: [broken-land, hagga-basin, shai-hulud]
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {turn: 2, prompt: nexus}
  - atreides ally: bene-gesserit
  - bene-gesserit ally: atreides
  - until: {phase: shipment, faction: atreides}
  - atreides done
  - expect:
      public: {board.arrakeen.atreides: 0, factions.atreides.tanks: 10, factions.bene-gesserit.tanks: 0}
