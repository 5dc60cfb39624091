title: With the ruling battle, forces under the storm still do not fight an enemy outside it
cites:
  - battle.in-storm: rulebook p7
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11}
  rulings: {battle-under-storm: battle}
steps:
  - until: forces
  - fremen place: {false-wall-south@5: 10}
  - emperor dial: 4
  - fremen dial: 0  # sector 5
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: false-wall-south@4}
  - until: collection
  - expect:
      public: {board.false-wall-south: {emperor: 2, fremen: 10}, factions.emperor.tanks: 0, factions.fremen.tanks: 0}
