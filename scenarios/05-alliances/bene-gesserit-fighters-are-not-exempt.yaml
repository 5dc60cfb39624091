title: Bene Gesserit fighters that stay with their ally are lost like any others
cites:
  - alliance.separation-advanced: revised-2.3 p13
start:
  game: advanced
  factions: {bene-gesserit: 8, atreides: 11, emperor: 14}
  deal:
    spice: [broken-land, hagga-basin, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: bene-gesserit
  - bene-gesserit ally: atreides
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: arrakeen}
  - bene-gesserit done
  - expect:
      public: {board.arrakeen: {atreides: 10, bene-gesserit: 0}, factions.bene-gesserit.tanks: 2}
