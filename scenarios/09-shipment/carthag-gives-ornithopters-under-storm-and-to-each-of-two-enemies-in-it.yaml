title: Carthag gives ornithopters under the storm, and to each of two enemies in it
cites:
  - movement.ornithopters-under-storm
  - movement.ornithopters-shared-city: rulebook p9
start:
  game: [basic, advanced]
  factions: {guild: 8, harkonnen: 11}
steps:
  - until: storm
  - harkonnen dial: 0
branches:
  under the storm:
    - guild dial: 10
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 2, to: habbanya-sietch}
    - harkonnen move: {forces: 2, from: habbanya-sietch, to: wind-pass@15}
    - expect:
        public: {board.wind-pass.harkonnen: 2}
  shared:
    - guild dial: 0
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, to: carthag}
    - guild move: {forces: 5, from: tueks-sietch, to: polar-sink}
    - expect:
        public: {board.polar-sink.guild: 5}
  shared, for the smaller garrison:
    - guild dial: 0
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen move: {forces: 9, from: carthag, to: polar-sink}
    - until: {turn: 2, phase: shipment, faction: guild}
    - guild ship: {forces: 4, to: carthag}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen move: {forces: 9, from: polar-sink, to: sietch-tabr}
    - expect:
        public: {board.sietch-tabr.harkonnen: 9}
