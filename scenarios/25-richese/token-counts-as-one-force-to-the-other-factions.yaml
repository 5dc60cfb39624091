title: A token brings the Bene Gesserit's free force along, and cannot move through the storm or into a full stronghold
cites:
  - richese.no-field.counts-as-one: revised-2.3 p34
start:
  game: basic
  factions: {emperor: 8, richese: 11, bene-gesserit: 14, atreides: 17}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
branches:
  the bene gesserit accompany it:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 0, to: carthag}
    - bene-gesserit accompany: polar-sink
    - expect:
        public: {board.polar-sink.bene-gesserit: 2}
  a full stronghold:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 0, to: imperial-basin@10}
    - richese move: {no-field: true, from: imperial-basin, to: arrakeen}
      refused: movement.stronghold-limit
    - richese move: {no-field: true, from: imperial-basin, to: carthag}
  the storm:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 0, to: cielago-west@18}
    - richese move: {no-field: true, from: cielago-west, to: meridian@1}
      refused: movement.storm
  one territory on foot:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: polar-sink}
    - richese move: {no-field: true, from: polar-sink, to: carthag}
      refused: movement.on-foot
