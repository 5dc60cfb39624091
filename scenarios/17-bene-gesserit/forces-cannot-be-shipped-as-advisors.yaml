title: Forces cannot be shipped as advisors where they would land as fighters
cites:
  - bene-gesserit.advisors.own-shipment: revised-2.3 p26
start:
  game: advanced
  factions: {bene-gesserit: 8, emperor: 11, atreides: 14}
branches:
  the bene gesserit, with no advisors to join:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: {advisors: 2}, to: arrakeen}
      refused: bene-gesserit.advisors.own-shipment
  a faction that has no advisors:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: {advisors: 2}, to: arrakeen}
      refused: [shipment.one, components.forces, bene-gesserit.advisors.one-kind]
