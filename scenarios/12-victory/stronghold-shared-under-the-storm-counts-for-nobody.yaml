title: A stronghold under the storm counts for a lone occupant but not once an enemy shares it
cites:
  - victory.contested: faq-2020 p1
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
  - atreides ship: {forces: 1, to: habbanya-sietch}
branches:
  alone:
    - until: game-over
    - expect:
        public: {turn: 2, storm: 14, winners: [atreides]}
  shared:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 2, to: sietch-tabr}
    - until: {turn: 3, phase: storm}
    - expect:
        public: {turn: 3, board.sietch-tabr: {atreides: 3, fremen: 1}}
