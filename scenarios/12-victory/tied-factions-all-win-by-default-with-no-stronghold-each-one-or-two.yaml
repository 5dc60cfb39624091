title: Tied factions all win by default, with no stronghold each, one or two
cites:
  - victory.default-most-strongholds: rulebook p23
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  turns: 1
steps:
  - until: {phase: shipment, faction: atreides}
branches:
  none each:
    - atreides move: {forces: 10, from: arrakeen, to: polar-sink}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen move: {forces: 10, from: carthag, to: polar-sink}
    - until: game-over
    - expect:
        public: {winners: [atreides, harkonnen, emperor], victory: default}
  one each, whatever their forces:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {winners: [atreides, harkonnen, emperor], victory: default}
  two each:
    - atreides ship: {forces: 1, to: habbanya-sietch}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 5, to: sietch-tabr}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: tueks-sietch}
    - until: game-over
    - expect:
        public: {winners: [atreides, harkonnen], victory: default}
  the last in order has the only one:
    - atreides move: {forces: 10, from: arrakeen, to: polar-sink}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen move: {forces: 10, from: carthag, to: polar-sink}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {winners: [emperor], victory: default}
