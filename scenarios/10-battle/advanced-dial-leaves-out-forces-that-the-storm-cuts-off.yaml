title: Forces under the storm or beyond it can be neither dialed nor supported in the Advanced game
cites:
  - battle.advanced.dial: rulebook p13
  - battle.one-side
start:
  game: advanced
  factions: {emperor: 11, fremen: 14, atreides: 17}  # with the Fremen, the storm deck is used under any ruling
  deal:
    storm: [1]
steps:
  - until: storm
  - emperor dial: 4
  - atreides dial: 0  # 1 + 4 = 5, and 6 on the next turn
  - until: {phase: shipment, faction: emperor}
branches:
  under the storm:
    - emperor ship: {forces: 1, to: pasty-mesa@6}
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: pasty-mesa@7}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: pasty-mesa@7}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: pasty-mesa, against: atreides}
    - emperor plan: {leader: caid, dial: 1.5}
      refused: battle.advanced.dial
    - emperor plan: {leader: caid, dial: 3, spice: 3}
      refused: battle.advanced.dial
    - emperor plan: {leader: caid, dial: 2, spice: 2}
    - atreides plan: {leader: duncan-idaho}
    - expect:
        public: {battle.winner: emperor, board.pasty-mesa@6.emperor: 1, board.pasty-mesa@7.emperor: 0}
  beyond the storm:
    - emperor ship: {forces: 1, to: pasty-mesa@7}
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: pasty-mesa@5}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: pasty-mesa@5}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: pasty-mesa, against: atreides}
    - emperor plan: {leader: caid, dial: 1.5}
      refused: battle.advanced.dial
    - emperor plan: {leader: caid, dial: 3, spice: 3}
      refused: battle.advanced.dial
    - emperor plan: {leader: caid, dial: 2, spice: 2}
    - atreides plan: {leader: duncan-idaho}
    - expect:
        public: {battle.winner: emperor, board.pasty-mesa@7.emperor: 1, board.pasty-mesa@5.emperor: 0}
