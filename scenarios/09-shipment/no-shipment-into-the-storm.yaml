title: Nothing lands in the storm's sector, sheltered or not, but the rest of a territory stays open
cites:
  - shipment.not-into-storm: rulebook p9
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11}
steps:
  - until: storm
  - emperor dial: 4
  - atreides dial: 0  # the storm stands in sector 5
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: south-mesa@5}
    refused: [shipment.not-into-storm, storm.obstruction]
  - emperor ship: {forces: 1, to: pasty-mesa@5}
    refused: [shipment.not-into-storm, storm.obstruction]
  - emperor ship: {forces: 1, to: tueks-sietch}
    refused: [shipment.not-into-storm, storm.obstruction]
branches:
  just ahead of it:
    - emperor ship: {forces: 1, to: south-mesa@6}
    - expect:
        public: {board.south-mesa@6.emperor: 1}
        emperor: {spice: 8}
  just behind it:
    - emperor ship: {forces: 1, to: south-mesa@4}
    - expect:
        public: {board.south-mesa@4.emperor: 1}
