title: The storm parts enemies on sand and in the Imperial Basin as it does on rock
cites:
  - battle.storm-separated: rulebook p10
start:
  game: [basic, advanced]
  factions: {guild: 14, emperor: 17}
steps:
  - until: storm
  - guild dial: 0
branches:
  sand:
    - emperor dial: 1
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, to: cielago-north@1}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: cielago-north@3}
    - until: collection
    - expect:
        public: {board.cielago-north.emperor: 2, board.cielago-north.guild: 2}
  the Imperial Basin:
    - emperor dial: 9
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, to: imperial-basin@9}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: imperial-basin@11}
    - until: collection
    - expect:
        public: {board.imperial-basin.emperor: 2, board.imperial-basin.guild: 2}
  two sectors from the storm on either side:
    - emperor dial: 6
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, to: false-wall-east@5}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: false-wall-east@9}
    - until: collection
    - expect:
        public: {board.false-wall-east.emperor: 2, board.false-wall-east.guild: 2}
