title: Enemies who share the storm's sector of a rock territory do not fight
cites:
  - battle.in-storm: rulebook p7
start:
  game: advanced
  factions: [emperor, fremen]
  deal:
    storm: [1]
steps:
  - until: storm
branches:
  false wall west:
    - emperor dial: 15
    - fremen dial: 0
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 3, to: false-wall-west@17}
    - until: {turn: 2, phase: shipment, faction: fremen}
    - fremen ship: {forces: 4, to: false-wall-west@17}  # half are lost to the storm
    - until: collection
    - expect:
        public: {storm: 17, battle: none, board.false-wall-west@17: {emperor: 3, fremen: 2}}
  plastic basin:
    - emperor dial: 11
    - fremen dial: 0
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 3, to: plastic-basin@13}
    - until: {turn: 2, phase: shipment, faction: fremen}
    - fremen ship: {forces: 4, to: plastic-basin@13}  # half are lost to the storm
    - until: collection
    - expect:
        public: {storm: 13, battle: none, board.plastic-basin@13: {emperor: 3, fremen: 2}}
