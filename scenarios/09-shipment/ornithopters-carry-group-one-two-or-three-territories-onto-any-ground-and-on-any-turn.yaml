title: Ornithopters carry a group one, two or three territories, onto any ground and on any turn
cites:
  - movement.ornithopters: rulebook p9
  - movement.sectors-free
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, emperor: 11}
  turns: 3
steps:
  - until: {turn: 3, phase: shipment, faction: harkonnen}
branches:
  one, to sand:
    - harkonnen move: {forces: 1, from: carthag, to: tsimpo@13}
    - expect:
        public: {board.tsimpo@13.harkonnen: 1, board.carthag.harkonnen: 9}
  two, to a city:
    - harkonnen move: {forces: 2, from: carthag, to: arrakeen}
    - expect:
        public: {board.arrakeen.harkonnen: 2, board.carthag.harkonnen: 8}
  two, to the Polar Sink:
    - harkonnen move: {forces: 3, from: carthag, to: polar-sink}
    - expect:
        public: {board.polar-sink.harkonnen: 3, board.carthag.harkonnen: 7}
  three, to a sietch:
    - harkonnen move: {forces: 4, from: carthag, to: sietch-tabr}
    - expect:
        public: {board.sietch-tabr.harkonnen: 4, board.carthag.harkonnen: 6}
  three, to rock:
    - harkonnen move: {forces: 5, from: carthag, to: pasty-mesa@8}
    - expect:
        public: {board.pasty-mesa@8.harkonnen: 5, board.carthag.harkonnen: 5}
  three, to sand:
    - harkonnen move: {forces: 6, from: carthag, to: the-great-flat}
    - expect:
        public: {board.the-great-flat.harkonnen: 6, board.carthag.harkonnen: 4}
  not four:
    - harkonnen move: {forces: 1, from: carthag, to: red-chasm}
      refused: movement.ornithopters
