title: Forces that have just landed may move, alone or with those already there
cites:
  - shipment.then-move: rulebook p9
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: atreides}
branches:
  alone:
    - atreides ship: {forces: 2, to: basin}
    - atreides move: {forces: 2, from: basin, to: sihaya-ridge}
    - expect:
        public: {board.basin.atreides: 0, board.sihaya-ridge.atreides: 2}
  with the garrison:
    - atreides ship: {forces: 2, to: arrakeen}
    - atreides move: {forces: 12, from: arrakeen, to: old-gap@10}
    - expect:
        public: {board.arrakeen.atreides: 0, board.old-gap.atreides: 12}
