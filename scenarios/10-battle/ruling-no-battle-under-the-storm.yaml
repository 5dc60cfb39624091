title: With the ruling no-battle, a stronghold shared under the storm is not fought over and counts for neither
cites:
  - battle.in-storm: rulebook p7
  - victory.contested: faq-2020 p1
start:
  game: advanced
  factions: {atreides: 17, fremen: 2, emperor: 5}
  rulings: {battle-under-storm: no-battle}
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
  - atreides ship: {forces: 1, to: habbanya-sietch}
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 4, to: sietch-tabr}  # half are lost on landing
  - until: battle
  - atreides fight: {in: sietch-tabr, against: fremen}
    refused: battle.in-storm
  - until: {turn: 3, phase: storm}
  - expect:
      public: {board.sietch-tabr: {atreides: 3, fremen: 2}, board.habbanya-sietch.atreides: 1, board.arrakeen.atreides: 10}
