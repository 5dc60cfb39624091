title: Under whole-phase a Karama on one group's change bars another group from declaring battle in that phase
cites:
  - karama.cancel: faq-2020 p7
  - karama.cancel.advisor-flip: faq-2020 p7
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, atreides: 14}
  rulings: {karama-duration: whole-phase}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - bene-gesserit accompany: carthag
  - until: {turn: 2, phase: charity, faction: emperor}
  - bene-gesserit become-fighters: arrakeen
  - emperor karama: {cancel: advisor-flip}
  - bene-gesserit become-fighters: carthag
    refused: karama.cancel
  - until: bidding
  - bene-gesserit become-fighters: carthag
  - skip: cancel-advisor-flip
  - expect:
      public: {board.carthag.bene-gesserit: 1, board.arrakeen.bene-gesserit: {advisors: 1}}
