title: Sardaukar and Fedaykin go to the tanks with the rest of a beaten or betrayed side
cites:
  - battle.loser-forces: rulebook p11
  - battle.traitor.betrayed: rulebook p11
  - battle.traitor.both: rulebook p11
  - battle.traitor.no-losses: rulebook p11
start:
  game: advanced
  factions: {emperor: 8, fremen: 11}
  deal:
    traitors: {emperor: [jamis], fremen: [bashar]}
steps:
  - until: forces
  - fremen place: {sietch-tabr: {regular: 8, elite: 2}}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {regular: 2, elite: 3}, to: sietch-tabr}
  - until: {prompt: fight}
  - emperor fight: {in: sietch-tabr, against: fremen}
branches:
  the Emperor loses:
    - emperor plan: {leader: caid}
    - fremen plan: {leader: stilgar}
    - expect:
        public: {board.sietch-tabr.emperor: 0}
        emperor: {tanks: {regular: 2, elite: 3}, reserves: {regular: 13, elite: 2}}
  the Fremen lose:
    - emperor plan: {leader: hasimir-fenring}
    - fremen plan: {leader: shadout-mapes}
    - expect:
        public: {board.sietch-tabr.fremen: 0}
        fremen: {tanks: {regular: 8, elite: 2}, reserves: {regular: 9, elite: 1}}
  the Emperor is betrayed:
    - emperor plan: {leader: bashar}
    - fremen plan: {leader: shadout-mapes, dial: 12}
    - fremen call-traitor
    - expect:
        public: {board.sietch-tabr.fremen: {regular: 8, elite: 2}}
        emperor: {tanks: {regular: 2, elite: 3}}
        fremen: {tanks: 0}
  the Fremen are betrayed:
    - emperor plan: {leader: caid, dial: 5, spice: 5}
    - fremen plan: {leader: jamis}
    - emperor call-traitor
    - expect:
        public: {board.sietch-tabr.emperor: {regular: 2, elite: 3}}
        fremen: {tanks: {regular: 8, elite: 2}}
        emperor: {spice: 7}
  both are:
    - emperor plan: {leader: bashar}
    - fremen plan: {leader: jamis}
    - emperor call-traitor
    - fremen call-traitor
    - expect:
        emperor: {tanks: {regular: 2, elite: 3}}
        fremen: {tanks: {regular: 8, elite: 2}}
