title: A cancel aimed at the Atreides' sight of a whole plan is refused under the immunity
cites:
  - karama.immune.victory: revised-2.3 p14
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, fremen: 14}
  deal:
    hands: {atreides: [karama], fremen: [karama]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - atreides special-karama: {see: emperor}
  - fremen karama: {cancel: prescience}
    refused: karama.immune.victory
  - emperor plan: {leader: bashar}
  - fremen karama: {cancel: prescience}
    refused: karama.immune.victory
