title: A cancel aimed at the Fremen's own free revival is refused under the immunity
cites:
  - karama.immune.unlisted
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: sietch-tabr}
  - until: {phase: battle, faction: fremen}
  - fremen fight: {in: sietch-tabr, against: emperor}
  - fremen plan: {leader: stilgar, dial: 3}
  - emperor plan: {leader: bashar}
  - until: {turn: 2, phase: revival, faction: fremen}
  - fremen revive: {forces: 3}
  - emperor karama: {cancel: fremen-ally-help}
    refused: karama.immune.unlisted
