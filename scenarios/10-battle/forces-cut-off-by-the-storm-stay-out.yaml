title: Forces under or beyond the storm are neither dialed nor lost
notes: Rests on the option battle-group-only of the open question losses-across-storm.
cites:
  - battle.one-side
  - battle.loser-forces: rulebook p11
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11}
steps:
  - until: forces
  - fremen place: {false-wall-west@16: 3, false-wall-west@17: 2, false-wall-west@18: 5}
  - emperor dial: 16
  - fremen dial: 0  # sector 17
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: false-wall-west@16}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: false-wall-west, against: fremen}
  - emperor plan: {leader: hasimir-fenring}
  - fremen plan: {leader: jamis, dial: 4}
    refused: [battle.one-side, battle.dial, battle.advanced.dial]
branches:
  they lose:
    - fremen plan: {leader: jamis, dial: 3}  # 5 against 6
    - expect:
        public: {phase: collection, board.false-wall-west@16: {emperor: 2, fremen: 0}, board.false-wall-west.fremen: 7, factions.fremen.tanks: 3}
  they win and cannot take the loss elsewhere:
    - fremen plan: {leader: stilgar, dial: 2}
    - fremen take-losses: {false-wall-west@18: 2}
      refused: [battle.one-side, battle.winner-forces, battle.advanced.winner-losses]
    - expect:
        public: {battle.winner: fremen, board.false-wall-west@16.fremen: 1, board.false-wall-west.fremen: 8}
