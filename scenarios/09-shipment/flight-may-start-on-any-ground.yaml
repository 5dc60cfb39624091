title: Ornithopters carry a group three territories from the Polar Sink, rock, sand or a sietch
cites:
  - movement.ornithopters: rulebook p9
start:
  game: [basic, advanced]
  factions: [atreides, emperor]
steps:
  - until: {phase: shipment, faction: atreides}
branches:
  the polar sink:
    - atreides ship: {forces: 2, to: polar-sink}
    - atreides move: {forces: 2, from: polar-sink, to: habbanya-sietch}
      refused: movement.ornithopters
    - atreides move: {forces: 2, from: polar-sink, to: sietch-tabr}
    - expect:
        public: {board.sietch-tabr.atreides: 2}
  rock:
    - atreides ship: {forces: 2, to: rim-wall-west}
    - atreides move: {forces: 2, from: rim-wall-west, to: tueks-sietch}
      refused: movement.ornithopters
    - atreides move: {forces: 2, from: rim-wall-west, to: harg-pass@4}
    - expect:
        public: {board.harg-pass@4.atreides: 2}
  sand:
    - atreides ship: {forces: 2, to: red-chasm}
    - atreides move: {forces: 2, from: red-chasm, to: arrakeen}
      refused: movement.ornithopters
    - atreides move: {forces: 2, from: red-chasm, to: imperial-basin@9}
    - expect:
        public: {board.imperial-basin@9.atreides: 2}
  a sietch:
    - atreides ship: {forces: 2, to: sietch-tabr}
    - atreides move: {forces: 2, from: sietch-tabr, to: harg-pass@4}
      refused: movement.ornithopters
    - atreides move: {forces: 2, from: sietch-tabr, to: polar-sink}
    - expect:
        public: {board.polar-sink.atreides: 2}
