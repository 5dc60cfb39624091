title: One force shipped into Arrakeen or Carthag gives ornithopters for the move that follows
cites:
  - movement.ornithopters-on-arrival: faq-2020 p9
start:
  game: [basic, advanced]
  factions: {guild: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: guild}
branches:
  Arrakeen:
    - guild ship: {forces: 1, to: arrakeen}
    - guild move: {forces: 5, from: tueks-sietch, to: polar-sink}
    - expect:
        public: {board.polar-sink.guild: 5}
  Carthag:
    - guild ship: {forces: 1, to: carthag}
    - guild move: {forces: 5, from: tueks-sietch, to: polar-sink}
    - expect:
        public: {board.polar-sink.guild: 5}
  another stronghold gives none:
    - guild ship: {forces: 1, to: sietch-tabr}
    - guild move: {forces: 5, from: tueks-sietch, to: polar-sink}
      refused: movement.on-foot
