title: That enemies who are both under the storm do not fight rests on an open question
cites:
  - battle.in-storm: rulebook p7
start:
  game: advanced
  factions: {atreides: 17, fremen: 2, emperor: 5}
  deal:
    storm: [1]
steps:
  - until: forces
  - fremen place: {false-wall-west@17: 10}
  - atreides dial: 12
  - fremen dial: 0  # sector 13, and 14 on turn 2
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: sietch-tabr}
  - until: {turn: 2, phase: shipment, faction: fremen}
  - fremen ship: {forces: 4, to: sietch-tabr}  # half are lost on landing
  - until: battle
  - until: collection
    applies: [battle.in-storm, battle-under-storm]
  - expect:
      public: {board.sietch-tabr: {atreides: 3, fremen: 2}}
