title: The new forces cannot land in the part of the territory that the storm covers or cuts off
cites:
  - face-dancers.replace
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, tleilaxu: 14}
  deal:
    face-dancers: [thufir-hawat, wykk, blin]
steps:
  - until: storm
  - emperor dial: 5
  - tleilaxu dial: 0  # sector 6
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: pasty-mesa@8}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: pasty-mesa@7}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: pasty-mesa, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat}
  - tleilaxu face-dance: {forces: 2, to: pasty-mesa@6}
    refused: face-dancers.replace
  - tleilaxu face-dance: {forces: 2, to: pasty-mesa@5}
    refused: face-dancers.replace
  - tleilaxu face-dance: {forces: 2, to: pasty-mesa@7}
  - expect:
      public: {board.pasty-mesa@7: {atreides: 0, tleilaxu: 2}}
