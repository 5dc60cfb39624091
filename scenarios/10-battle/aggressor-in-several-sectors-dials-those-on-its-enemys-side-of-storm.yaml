title: An aggressor in several sectors dials those on its enemy's side of the storm
cites:
  - battle.one-side
  - battle.loser-forces: rulebook p11
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11}
  deal:
    storm: [2, 2, 2]
steps:
  - until: forces
  - fremen place: {false-wall-south@5: 10}
  - until: {phase: shipment, faction: fremen}
  - fremen move: {forces: 5, from: false-wall-south@5, to: pasty-mesa@8}
  - until: {turn: 2, phase: shipment, faction: fremen}
  - fremen move: {forces: 5, from: false-wall-south@5, to: pasty-mesa@5}
  - until: {turn: 4, phase: shipment, faction: fremen}  # the storm is in sector 7
  - fremen move: {forces: 2, from: pasty-mesa@5, to: pasty-mesa@6}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: pasty-mesa@5}
  - until: {prompt: fight}
  - fremen fight: {in: pasty-mesa, against: emperor}
  - fremen plan: {leader: jamis, dial: 6}
    refused: [battle.one-side, battle.dial, battle.advanced.dial]
branches:
  it wins with all five:
    - fremen plan: {leader: jamis, dial: 5}
    - emperor plan: {leader: hasimir-fenring}
    - expect:
        public: {battle.winner: fremen, board.pasty-mesa@8.fremen: 5}
        fremen: {tanks: 5}
  it loses all five:
    - fremen plan: {leader: jamis}
    - emperor plan: {leader: hasimir-fenring}
    - expect:
        public: {battle.winner: emperor, board.pasty-mesa@8.fremen: 5}
        fremen: {tanks: 5}
