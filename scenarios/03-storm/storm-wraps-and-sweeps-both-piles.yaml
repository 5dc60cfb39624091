title: A storm card that carries the storm past sector 18 sweeps spice and forces on both sides of the seam
cites:
  - storm.removes-spice: rulebook p7
  - storm.kills-forces: rulebook p7
  - storm.direction: rulebook p7
start:
  game: advanced
  factions: {emperor: 8, fremen: 11, atreides: 14}  # with the Fremen, the storm deck is used under any ruling
  deal:
    spice: [habbanya-ridge-flat, cielago-south]
    storm: [4]
steps:
  - until: storm
  - emperor dial: 15
  - atreides dial: 0  # sector 16
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: cielago-north@1}
  - emperor move: {forces: 1, from: cielago-north@1, to: cielago-north@3}
  - until: {turn: 2, phase: spice-blow}
  - expect:
      public:
        storm: 2
        board.habbanya-ridge-flat.spice: 0
        board.cielago-south.spice: 0
        board.cielago-north@1.emperor: 0
        board.cielago-north@3.emperor: 1
        factions.emperor.tanks: 2
