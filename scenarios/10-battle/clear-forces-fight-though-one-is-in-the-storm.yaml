title: A faction with one force in the storm still fights with those in the clear
cites:
  - battle.one-side
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11}
steps:
  - until: forces
  - fremen place: {false-wall-west@16: 9, false-wall-west@17: 1}
  - emperor dial: 16
  - fremen dial: 0  # sector 17
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: false-wall-west@16}
  - until: battle
  - skip: phase-start
  - expect:
      public: {prompt: {name: fight, factions: [emperor]}}
  - emperor fight: {in: false-wall-west, against: fremen}
  - emperor plan: {leader: hasimir-fenring}
  - fremen plan: {leader: stilgar, dial: 10}
    refused: [battle.one-side, battle.dial, battle.advanced.dial]
  - fremen plan: {leader: stilgar, dial: 9}
  - expect:
      public: {battle.winner: fremen, board.false-wall-west: {emperor: 0, fremen: 1}, board.false-wall-west@17.fremen: 1}
