title: Sardaukar and Fedaykin go home as what they were, and each makes room for one Tleilaxu force
cites:
  - face-dancers.forces-go-home
  - face-dancers.replace
start:
  game: advanced
  factions: {emperor: 8, fremen: 11, tleilaxu: 14}
  deal:
    face-dancers: [hasimir-fenring, stilgar, blin]
steps:
  - until: {prompt: place}
  - fremen place: {sietch-tabr: {regular: 2, elite: 2}, false-wall-west@17: 6}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {regular: 1, elite: 2}, to: sietch-tabr}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: sietch-tabr, against: fremen}
  - emperor plan: {leader: hasimir-fenring}
branches:
  sardaukar:
    - fremen plan: {leader: jamis}
    - tleilaxu face-dance: {forces: 4}
      refused: face-dancers.replace
    - tleilaxu face-dance: {forces: 3}
    - expect:
        emperor: {reserves: {regular: 15, elite: 5}, tanks: 0, board.sietch-tabr: {emperor: 0, tleilaxu: 3}}
  fedaykin, but not the fremen elsewhere:
    - fremen plan: {leader: stilgar}
    - tleilaxu face-dance: {forces: 5}
      refused: face-dancers.replace
    - tleilaxu face-dance: {forces: 4}
    - expect:
        fremen: {reserves: {regular: 11, elite: 3}, tanks: 0, board.sietch-tabr: {fremen: 0, tleilaxu: 4}, board.false-wall-west.fremen: 6}
