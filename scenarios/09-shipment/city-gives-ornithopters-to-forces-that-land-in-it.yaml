title: A city gives ornithopters to the forces that land in it, and none on the way to it
cites:
  - movement.ornithopters-on-arrival: faq-2020 p9
  - movement.on-foot: rulebook p9
  - shipment.then-move: rulebook p9
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11}
steps:
  - until: {phase: shipment, faction: emperor}
branches:
  all of them fly on from Arrakeen:
    - emperor ship: {forces: 3, to: arrakeen}
    - emperor move: {forces: 3, from: arrakeen, to: harg-pass@4}
    - expect:
        public: {board.harg-pass.emperor: 3, board.arrakeen.emperor: 0}
  all of them fly on from Carthag:
    - emperor ship: {forces: 3, to: carthag}
    - emperor move: {forces: 3, from: carthag, to: sietch-tabr}
    - expect:
        public: {board.sietch-tabr.emperor: 3, board.carthag.emperor: 0}
  no further than three:
    - emperor ship: {forces: 3, to: carthag}
    - emperor move: {forces: 3, from: carthag, to: red-chasm}
      refused: movement.ornithopters
  a city two borders away is out of reach:
    - emperor ship: {forces: 3, to: polar-sink}
    - emperor move: {forces: 3, from: polar-sink, to: arrakeen}
      refused: movement.on-foot
    - emperor move: {forces: 3, from: polar-sink, to: carthag}
      refused: movement.on-foot
