title: The Atreides win in Pasty Mesa with three forces, while the storm cuts off two more and covers two of the Tleilaxu
cites:
  - battle.total
start:
  game: basic
  factions: {emperor: 8, atreides: 11, tleilaxu: 14}
  deal:
    face-dancers: [thufir-hawat, wykk, blin]
steps:
  - until: storm
  - emperor dial: 3
  - tleilaxu dial: 0  # sector 4, and sector 6 on turn 2
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 2, to: false-wall-east@6}
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: pasty-mesa@8}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: pasty-mesa@5}
  - atreides move: {forces: 3, from: arrakeen, to: pasty-mesa@8}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: pasty-mesa@8, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat}
  - expect:
      public:
        storm: 6
        battle.winner: atreides
        board: {pasty-mesa@8.atreides: 3, pasty-mesa@5.atreides: 2, false-wall-east@6.tleilaxu: 2}
        factions.atreides.reserves: 8
