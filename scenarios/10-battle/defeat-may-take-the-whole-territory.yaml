title: With the ruling whole-territory, a beaten side also loses its forces under and beyond the storm, and a winner does not
cites:
  - battle.loser-forces: rulebook p11
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11}
  rulings: {losses-across-storm: whole-territory}
  deal:
    traitors: {emperor: [otheym], fremen: [caid]}
steps:
  - until: forces
branches:
  beaten:
    - fremen place: {false-wall-west@16: 3, false-wall-west@17: 2, false-wall-west@18: 4, sietch-tabr: 1}
    - emperor dial: 16
    - fremen dial: 0  # sector 17
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: false-wall-west@16}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: false-wall-west, against: fremen}
    - emperor plan: {leader: hasimir-fenring}
    - fremen plan: {leader: jamis, dial: 3}  # 5 against 6
    - expect:
        public: {board.false-wall-west: {emperor: 2, fremen: 0}, board.sietch-tabr.fremen: 1, factions.fremen.tanks: 9}
  betrayed:
    - fremen place: {false-wall-west@16: 3, false-wall-west@18: 6, sietch-tabr: 1}
    - emperor dial: 16
    - fremen dial: 0  # sector 17
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: false-wall-west@16}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: false-wall-west, against: fremen}
    - emperor plan: {leader: bashar}
    - fremen plan: {leader: otheym}
    - emperor call-traitor
    - expect:
        public: {board.false-wall-west: {emperor: 2, fremen: 0}, factions.fremen.tanks: 9}
  both betrayed:
    - fremen place: {false-wall-west@16: 3, false-wall-west@18: 6, sietch-tabr: 1}
    - emperor dial: 16
    - fremen dial: 0  # sector 17
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: false-wall-west@16}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: false-wall-west, against: fremen}
    - emperor plan: {leader: caid}
    - fremen plan: {leader: otheym}
    - emperor call-traitor
    - fremen call-traitor
    - expect:
        public: {board.false-wall-west: {emperor: 0, fremen: 0}, factions.fremen.tanks: 9}
  the winner loses only what it dialed:
    - fremen place: {false-wall-west@16: 3, false-wall-west@17: 2, false-wall-west@18: 4, sietch-tabr: 1}
    - emperor dial: 16
    - fremen dial: 0  # sector 17
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: false-wall-west@16}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: false-wall-west, against: fremen}
    - emperor plan: {leader: hasimir-fenring}
    - fremen plan: {leader: stilgar, dial: 2}
    - expect:
        public: {battle.winner: fremen, board.false-wall-west@16.fremen: 1, board.false-wall-west.fremen: 7}
