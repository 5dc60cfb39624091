title: A city does not let a force collect from another sector of its territory
cites:
  - collection.same-sector: faq-2020 p2
start:
  game: [basic, advanced]
  factions: {atreides: 8, fremen: 11}
  deal:
    spice: [hagga-basin]
branches:
  with a city:
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 3, from: arrakeen, to: hagga-basin@12}
    - until: mentat
    - expect:
        public: {board.hagga-basin.spice: 6}
  the Fremen:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 3, to: hagga-basin@12}
    - until: mentat
    - expect:
        public: {board.hagga-basin.spice: 6}
        fremen: {spice: 3}
