title: Against the Fremen a Sardaukar is worth 1 with spice and a half without
cites:
  - emperor.sardaukar.against-fremen: rulebook p19
start:
  game: advanced
  factions: {emperor: 8, fremen: 11}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {elite: 3}, to: sietch-tabr}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: sietch-tabr, against: fremen}
  - fremen plan: {leader: jamis}
  - emperor plan: {leader: caid, dial: 6, spice: 3}
    refused: [battle.advanced.dial, emperor.sardaukar.against-fremen]
  - emperor plan: {leader: caid, dial: 2}
    refused: [battle.advanced.dial, emperor.sardaukar.against-fremen]
branches:
  supported:
    - emperor plan: {leader: caid, dial: 2, spice: 2}
    - expect:
        emperor: {tanks: {elite: 2}, spice: 5, battle.winner: emperor}
  unsupported:
    - emperor plan: {leader: caid, dial: 1.5}
    - expect:
        emperor: {tanks: {elite: 3}, spice: 7}
