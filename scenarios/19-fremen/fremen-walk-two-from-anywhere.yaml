title: The Fremen walk two territories from any ground, past enemies, after landing and with Hajr
cites:
  - fremen.movement: rulebook p16
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11, harkonnen: 14}
  deal:
    hands: {fremen: [hajr]}
branches:
  from the Polar Sink into a stronghold:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 3, to: polar-sink}
    - fremen move: {forces: 3, from: polar-sink, to: arrakeen}
    - expect:
        public: {board.arrakeen.fremen: 3}
  from sand into an enemy's stronghold:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 3, to: hagga-basin@13}
    - fremen move: {forces: 3, from: hagga-basin@13, to: imperial-basin@11}
    - fremen hajr
    - fremen move: {forces: 3, from: imperial-basin@11, to: carthag}
    - expect:
        public: {board.carthag.fremen: 3}
  from rock:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 3, to: false-wall-west@17}
    - fremen move: {forces: 3, from: false-wall-west@17, to: sietch-tabr}
      refused: [fremen.movement, movement.on-foot]
    - fremen move: {forces: 3, from: false-wall-west@17, to: habbanya-sietch}
    - expect:
        public: {board.habbanya-sietch.fremen: 3}
  past an enemy:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: plastic-basin@14}
    - until: {phase: shipment, faction: fremen}
    - fremen move: {forces: 10, from: sietch-tabr, to: hagga-basin@12}
    - expect:
        public: {board.hagga-basin.fremen: 10}
  twice with Hajr:
    - until: {phase: shipment, faction: fremen}
    - fremen move: {forces: 4, from: sietch-tabr, to: hagga-basin@13}
    - fremen hajr
    - fremen move: {forces: 4, from: hagga-basin@13, to: harg-pass@4}
    - expect:
        public: {board.harg-pass.fremen: 4}
  not through the storm:
    - until: storm
    - emperor dial: 14
    - harkonnen dial: 0
    - until: {phase: shipment, faction: fremen}
    - fremen move: {forces: 4, from: sietch-tabr, to: the-greater-flat}
      refused: [movement.storm, storm.obstruction, fremen.movement]
    - fremen move: {forces: 4, from: sietch-tabr, to: hagga-basin@13}
    - expect:
        public: {board.hagga-basin.fremen: 4}
