title: A faction moves one group from one territory, once a turn and for nothing
cites:
  - movement.one-group: rulebook p9
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: basin}
branches:
  once:
    - atreides move: {forces: 4, from: arrakeen, to: rim-wall-west}
    - expect:
        public: {board.arrakeen.atreides: 6, board.rim-wall-west.atreides: 4}
        atreides: {spice: 8}
    - atreides move: {forces: 4, from: rim-wall-west, to: basin}
      refused: movement.one-group
    - atreides move: {forces: 1, from: basin, to: sihaya-ridge}
      refused: movement.one-group
    - until: {turn: 2, phase: shipment, faction: atreides}
    - atreides move: {forces: 4, from: rim-wall-west, to: basin}
    - expect:
        public: {board.basin.atreides: 5}
  from one territory:
    - atreides move: {from: {arrakeen: 1, basin: 1}, to: rim-wall-west}
      refused: [movement.one-group, movement.gather-sectors]
  only forces that are there:
    - atreides move: {forces: 11, from: arrakeen, to: rim-wall-west}
      refused: [movement.one-group, components.forces]
    - atreides move: {forces: 0, from: arrakeen, to: rim-wall-west}
      refused: movement.one-group
    - atreides move: {forces: 1, from: carthag, to: tsimpo@11}
      refused: [movement.one-group, components.forces]
