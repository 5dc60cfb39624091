title: A shift between sectors is the move of a faction with ornithopters too, and cannot follow one
cites:
  - movement.within-territory
  - movement.one-group: rulebook p9
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: the-minor-erg@5}
branches:
  a shift on sand:
    - atreides move: {forces: 3, from: the-minor-erg@5, to: the-minor-erg@8}
    - expect:
        public: {board.the-minor-erg@8.atreides: 3, board.the-minor-erg@5.atreides: 0}
        atreides: {spice: 4}
    - atreides move: {forces: 1, from: arrakeen, to: polar-sink}
      refused: [movement.one-group, movement.within-territory]
    - atreides move: {forces: 1, from: the-minor-erg@8, to: the-minor-erg@7}
      refused: [movement.one-group, movement.within-territory]
  a move first:
    - atreides move: {forces: 1, from: arrakeen, to: polar-sink}
    - atreides move: {forces: 3, from: the-minor-erg@5, to: the-minor-erg@6}
      refused: [movement.one-group, movement.within-territory]
