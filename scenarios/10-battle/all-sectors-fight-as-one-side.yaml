title: Forces in three sectors dial together and fall together
cites:
  - battle.one-side
  - battle.loser-forces: rulebook p11
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11}
steps:
  - until: forces
  - fremen place: {false-wall-west@16: 3, false-wall-west@17: 2, false-wall-west@18: 5}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: false-wall-west@16}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: false-wall-west, against: fremen}
  - emperor plan: {leader: hasimir-fenring}
branches:
  they dial all ten:
    - fremen plan: {leader: jamis, dial: 11}
      refused: [battle.dial, battle.advanced.dial]
    - fremen plan: {leader: jamis, dial: 10}
    - expect:
        public: {battle.winner: fremen, board.false-wall-west: {emperor: 0, fremen: 0}, factions.fremen.tanks: 10}
  they lose:
    - fremen plan: {leader: jamis, dial: 1}
    - expect:
        public: {phase: collection, battle.winner: emperor, board.false-wall-west: {emperor: 2, fremen: 0}, factions.fremen.tanks: 10}
