title: A stronghold shared under the storm is not an alliance's fourth
cites:
  - victory.contested: faq-2020 p1
start:
  game: advanced
  factions: {atreides: 17, fremen: 2, harkonnen: 5}
  deal:
    storm: [1]
    spice: [broken-land, hagga-basin, shai-hulud]
steps:
  - until: forces
  - fremen place: {false-wall-west@17: 10}
  - atreides dial: 12
  - fremen dial: 0
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: sietch-tabr}
  - until: {turn: 2, prompt: nexus}
  - atreides ally: harkonnen
  - harkonnen ally: atreides
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: habbanya-sietch}
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 2, to: sietch-tabr}
  - until: {turn: 3, phase: storm}
  - expect:
      public: {winners: [], board.sietch-tabr.atreides: 3, board.sietch-tabr.fremen: 1}
