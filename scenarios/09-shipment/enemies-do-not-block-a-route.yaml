title: A group enters, crosses and leaves territories that enemies hold
cites:
  - movement.through-enemies: rulebook p9
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: imperial-basin@10}
branches:
  crossing:
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 3, from: arrakeen, to: harg-pass@4}  # every route of three crosses the Imperial Basin
    - expect:
        public: {board.harg-pass.atreides: 3, board.imperial-basin: {emperor: 2, atreides: 0}}
  entering a stronghold of one rival:
    - emperor move: {forces: 2, from: imperial-basin@10, to: arrakeen}
    - expect:
        public: {board.arrakeen: {emperor: 2, atreides: 10}}
  leaving:
    - emperor move: {forces: 2, from: imperial-basin@10, to: arrakeen}
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 10, from: arrakeen, to: rim-wall-west}
    - expect:
        public: {board.arrakeen: {emperor: 2, atreides: 0}}
