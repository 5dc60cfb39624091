title: A move that Baliset answers is withdrawn, and its player ships or moves afresh
cites:
  - choam.worthless.baliset: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, harkonnen: 14}
  deal:
    hands: {choam: [baliset], atreides: [hajr], harkonnen: [karama]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: old-gap@10}
  - until: {phase: shipment, faction: atreides}
branches:
  another move is made:
    - atreides move: {forces: 3, from: arrakeen, to: old-gap@10}
    - choam baliset: {against: atreides, in: old-gap}
    - expect:
        public: {board.old-gap.atreides: 0, board.arrakeen.atreides: 10, prompt: {name: shipment, factions: [atreides]}}
        choam: {hand: []}
      applies: [baliset-timing]
    - atreides move: {forces: 3, from: arrakeen, to: old-gap@9}
      refused: choam.worthless.baliset
    - atreides move: {forces: 3, from: arrakeen, to: imperial-basin@10}
    - expect:
        public: {board.imperial-basin.atreides: 3}
  a shipment is still open:
    - atreides move: {forces: 3, from: arrakeen, to: old-gap@10}
    - choam baliset: {against: atreides, in: old-gap}
    - atreides ship: {forces: 2, to: old-gap@10}
    - expect:
        public: {board.old-gap.atreides: 2}
  the second move of hajr is not used up:
    - atreides move: {forces: 2, from: arrakeen, to: imperial-basin@10}
    - atreides hajr
    - atreides move: {forces: 3, from: arrakeen, to: old-gap@10}
    - choam baliset: {against: atreides, in: old-gap}
    - atreides move: {forces: 3, from: arrakeen, to: rim-wall-west}
    - expect:
        public: {board.imperial-basin.atreides: 2, board.old-gap.atreides: 0, board.rim-wall-west.atreides: 3}
  named against another faction it stops nothing:
    - atreides move: {forces: 3, from: arrakeen, to: old-gap@10}
    - choam baliset: {against: harkonnen, in: old-gap}
    - expect:
        public: {board.old-gap.atreides: 3}
      without: [baliset-timing]
  a karama lets the move go on:
    - atreides move: {forces: 3, from: arrakeen, to: old-gap@10}
    - choam baliset: {against: atreides, in: old-gap}
    - harkonnen karama: choam-treachery
    - expect:
        public: {board.old-gap.atreides: 3}
        choam: {hand: [baliset]}
  once the window has gone by the move stands:
    - atreides move: {forces: 3, from: arrakeen, to: old-gap@10}
    - skip: baliset
    - choam baliset: {against: atreides, in: old-gap}
    - atreides hajr
    - atreides move: {forces: 3, from: arrakeen, to: old-gap@10}
      refused: choam.worthless.baliset
    - expect:
        public: {board.old-gap.atreides: 3}
