title: Arrakeen and Carthag each give a range of three, to the garrison or to a group anywhere
cites:
  - movement.ornithopters: rulebook p9
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11}
branches:
  the whole Arrakeen garrison:
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 10, from: arrakeen, to: false-wall-south@4}  # four borders
      refused: movement.ornithopters
    - atreides move: {forces: 10, from: arrakeen, to: harg-pass@4}  # Imperial Basin, Polar Sink, Harg Pass
    - expect:
        public: {board.arrakeen.atreides: 0, board.harg-pass@4.atreides: 10}
  a group far from Carthag:
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 2, to: tueks-sietch}
    - harkonnen move: {forces: 2, from: tueks-sietch, to: arsunt@11}  # four borders
      refused: movement.ornithopters
    - harkonnen move: {forces: 2, from: tueks-sietch, to: polar-sink}  # False Wall South, Harg Pass, Polar Sink
    - expect:
        public: {board.polar-sink.harkonnen: 2, board.tueks-sietch.harkonnen: 0}
