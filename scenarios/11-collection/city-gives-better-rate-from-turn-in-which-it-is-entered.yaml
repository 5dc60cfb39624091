title: A city gives the better rate from the turn in which it is entered, and under the storm
cites:
  - collection.rate: rulebook p11
start:
  game: [basic, advanced]
  factions: {emperor: 11, atreides: 14, harkonnen: 17}
  deal:
    spice: [red-chasm]
steps:
  - until: storm
  - harkonnen dial: 0
branches:
  Arrakeen under the storm:
    - emperor dial: 9
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 2, to: red-chasm}
    - until: mentat
    - expect:
        public: {board.red-chasm.spice: 2}
  Carthag under the storm:
    - emperor dial: 10
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 2, to: red-chasm}
    - until: mentat
    - expect:
        public: {board.red-chasm.spice: 2}
  a city just won:
    - emperor dial: 0
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 3, to: arrakeen}
    - emperor move: {forces: 1, from: arrakeen, to: polar-sink}
    - until: {prompt: fight}
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: hasimir-fenring}
    - atreides plan: {leader: dr-wellington-yueh}
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: red-chasm}
    - until: mentat
    - expect:
        public: {board.red-chasm.spice: 2}
  a city just left:
    - emperor dial: 0
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 2, to: red-chasm}
    - atreides move: {forces: 10, from: arrakeen, to: polar-sink}
    - until: mentat
    - expect:
        public: {board.red-chasm.spice: 4}
