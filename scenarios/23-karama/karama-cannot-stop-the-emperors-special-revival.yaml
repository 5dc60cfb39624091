title: A cancel aimed at the Emperor's special revival is refused under the immunity
cites:
  - karama.immune.victory: revised-2.3 p14
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, fremen: 14}
  deal:
    hands: {emperor: [karama], fremen: [karama]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat}
  - until: {turn: 2, phase: revival, faction: emperor}
  - emperor special-karama: {forces: 2}
  - fremen karama: {cancel: emperor-revival}
    refused: karama.immune.victory
  - emperor done
  - fremen karama: {cancel: emperor-revival}
    refused: karama.cancel
    without: [karama.immune.victory]
