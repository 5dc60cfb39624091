title: Enemies in one sector do not fight while the storm is on it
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
  - fremen dial: 0  # sector 13
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: sietch-tabr}
  - until: {turn: 2, phase: shipment, faction: atreides}
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 4, to: sietch-tabr}  # half are lost on landing
  - until: collection
  - expect:
      public: {storm: 14, board.sietch-tabr: {atreides: 3, fremen: 2}, factions.atreides.tanks: 0}
