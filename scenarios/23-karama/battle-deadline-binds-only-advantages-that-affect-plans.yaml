title: After the reveal, a cancel is too late for Prescience, while one against an advantage not in use just has no occasion
cites:
  - karama.cancel: faq-2020 p7
  - karama.cancel.battle-deadline: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - atreides prescience: weapon
  - emperor disclose: none
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat}
  - emperor karama: {cancel: prescience}
    refused: karama.cancel.battle-deadline
  - emperor karama: {cancel: see-auction-card}
    refused: karama.cancel
    without: karama.cancel.battle-deadline
