title: A token in a city gives ornithopters to another group, and the storm stops it like a force
cites:
  - richese.no-field.counts-as-one: revised-2.3 p34
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11}
branches:
  ornithopters:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 0, to: arrakeen}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: polar-sink}
    - richese move: {forces: 1, from: polar-sink, to: sietch-tabr}
    - expect:
        public: {board.sietch-tabr.richese: 1}
  the storm:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: polar-sink}
    - richese move: {no-field: true, from: polar-sink, to: cielago-north@1}
      refused: movement.storm
