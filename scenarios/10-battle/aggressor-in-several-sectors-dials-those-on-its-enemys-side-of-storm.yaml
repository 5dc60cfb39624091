title: An aggressor in several sectors dials those on its enemy's side of the storm
cites:
  - battle.one-side
  - battle.loser-forces: rulebook p11
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11}
steps:
  - until: forces
  - fremen place: {false-wall-west@16: 3, false-wall-west@17: 2, false-wall-west@18: 5}
  - fremen dial: 17
  - emperor dial: 0
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: false-wall-west@16}
  - until: {prompt: fight}
  - fremen fight: {in: false-wall-west, against: emperor}
  - fremen plan: {leader: jamis, dial: 6}
    refused: [battle.one-side, battle.dial, battle.advanced.dial]
branches:
  it wins with all five:
    - fremen plan: {leader: jamis, dial: 5}
    - emperor plan: {leader: hasimir-fenring}
    - expect:
        public: {battle.winner: fremen, board.false-wall-west@18.fremen: 5}
        fremen: {tanks: 5}
  it loses all five:
    - fremen plan: {leader: jamis}
    - emperor plan: {leader: hasimir-fenring}
    - expect:
        public: {battle.winner: emperor, board.false-wall-west@18.fremen: 5}
        fremen: {tanks: 5}
