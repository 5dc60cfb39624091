title: Shipping costs 1 a force into a stronghold and 2 elsewhere, and without the Guild nobody receives it
cites:
  - shipment.cost: rulebook p9
  - shipment.payee: rulebook p9
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11}
steps:
  - until: {phase: shipment, faction: emperor}
branches:
  an empty stronghold:
    - emperor ship: {forces: 3, to: sietch-tabr}
    - expect:
        public: {board.sietch-tabr.emperor: 3}
        emperor: {spice: 7}
        atreides: {spice: 10}
  a rival stronghold:
    - emperor ship: {forces: 3, to: arrakeen}
    - expect:
        public: {board.arrakeen: {emperor: 3, atreides: 10}}
        emperor: {spice: 7}
        atreides: {spice: 10}
  sand:
    - emperor ship: {forces: 3, to: basin}
    - expect:
        public: {board.basin.emperor: 3}
        emperor: {spice: 4}
        atreides: {spice: 10}
  rock:
    - emperor ship: {forces: 3, to: rim-wall-west}
    - expect:
        public: {board.rim-wall-west.emperor: 3}
        emperor: {spice: 4}
  the Polar Sink:
    - emperor ship: {forces: 3, to: polar-sink}
    - expect:
        public: {board.polar-sink.emperor: 3}
        emperor: {spice: 4}
