title: Under whole-phase a group cannot join forces of the other kind once a change has been cancelled
cites:
  - karama.cancel.advisor-flip: faq-2020 p7
start:
  game: advanced
  factions: {bene-gesserit: 8, emperor: 11, atreides: 14}
  rulings: {karama-duration: whole-phase}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit become-fighters: arrakeen
  - emperor karama: {cancel: advisor-flip}
  - bene-gesserit ship: {forces: 1, to: arrakeen}
    refused: [karama.cancel, karama.cancel.advisor-flip, bene-gesserit.advisors.matching.cancelled]
